#pragma once

#include <vector>

#include "engine/render/quality.hpp"

namespace myriad::render {

/// Chooses the automatic quality. It steps down while the GPU is what keeps frames too slow, and never up, since each
/// change makes the renderer anew.
class QualityGovernor {
 public:
  explicit QualityGovernor(Quality first) : quality_(first) {}

  /// `frame_ms` is the whole frame's time, and `gpu_ms` is Tally::gpu_ms. `frame_cap` is in frames a second, or 0.
  void add_frame(double frame_ms, double gpu_ms, int frame_cap);

  Quality get_quality() const { return quality_; }

 private:
  Quality quality_;
  std::vector<double> frame_samples_;
  std::vector<double> gpu_samples_;
  double sampled_ms_ = 0;
};

}  // namespace myriad::render
