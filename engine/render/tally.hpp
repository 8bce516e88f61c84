#pragma once

#include <cstddef>

namespace myriad::render {

/// What has been drawn in a frame.
struct Tally {
  std::size_t draw_calls = 0;
  /// Of meshes, shadows included.
  std::size_t triangles = 0;
  /// The GPU's time for the shadows and the scene of a recent frame. 0 until there is a result.
  double gpu_ms = 0;
};

}  // namespace myriad::render
