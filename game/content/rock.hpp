#pragma once

#include <memory>
#include <string>

#include "engine/collision/shape.hpp"

namespace myriad::content {

struct Rock {
  /// The file's full path.
  std::string model;
  std::shared_ptr<const collision::Shape> shape;
  /// Of a sphere about the origin that holds the unscaled shape.
  float radius = 0;
};

}  // namespace myriad::content
