#include "engine/render/quality_governor.hpp"

#include <algorithm>
#include <utility>

#include "engine/core/timing.hpp"

namespace myriad::render {
namespace {

constexpr int target_frame_rate = 60;
/// Each decision takes the median of at least this time and this many frames, so that a hitch decides nothing.
constexpr double min_sampled_ms = 1000;
constexpr std::size_t min_sample_count = 5;
/// Both are fractions of the target frame time. A GPU that has time to spare lowers its clock, so its own time alone
/// would mislead. A large battle slows the frame without it.
constexpr double max_frame_fraction = 1.1;
constexpr double max_gpu_fraction = 0.7;

}  // namespace

void QualityGovernor::add_frame(double frame_ms, double gpu_ms, int frame_cap) {
  if (gpu_ms <= 0 || quality_ == Quality::low) return;
  frame_samples_.push_back(frame_ms);
  gpu_samples_.push_back(gpu_ms);
  sampled_ms_ += frame_ms;
  if (sampled_ms_ < min_sampled_ms || frame_samples_.size() < min_sample_count) return;

  const double target_ms = 1000.0 / (frame_cap > 0 ? std::min(frame_cap, target_frame_rate) : target_frame_rate);
  const bool is_too_slow = percentile(frame_samples_, 0.5) > max_frame_fraction * target_ms &&
                           percentile(gpu_samples_, 0.5) > max_gpu_fraction * target_ms;
  *this = QualityGovernor(is_too_slow ? static_cast<Quality>(std::to_underlying(quality_) - 1) : quality_);
}

}  // namespace myriad::render
