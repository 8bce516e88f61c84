#include <gmock/gmock.h>

#include "engine/render/quality_governor.hpp"

namespace myriad::render {
namespace {

/// After ten seconds on a GPU that takes `high_ms` at high and half as long at each lower quality.
Quality find_settled_quality(double high_ms, double cpu_ms, int frame_cap = 0) {
  QualityGovernor governor(Quality::high);
  for (double elapsed_ms = 0; elapsed_ms < 10'000;) {
    const double gpu_ms = high_ms / (4 >> std::to_underlying(governor.get_quality()));
    const double frame_ms = std::max(gpu_ms, cpu_ms);
    governor.add_frame(frame_ms, gpu_ms, frame_cap);
    elapsed_ms += frame_ms;
  }
  return governor.get_quality();
}

TEST(QualityGovernor, SettlesOnTheHighestQualityThatKeepsTheFrameRate) {
  EXPECT_EQ(find_settled_quality(15, 16.7), Quality::high);
  EXPECT_EQ(find_settled_quality(28, 16.7), Quality::medium);
  EXPECT_EQ(find_settled_quality(400, 16.7), Quality::low);
}

TEST(QualityGovernor, ASlowCpuAFrameCapOrOneHitchLowersNothing) {
  EXPECT_EQ(find_settled_quality(5, 50), Quality::high);
  EXPECT_EQ(find_settled_quality(28, 1, 30), Quality::high);
  QualityGovernor governor(Quality::high);
  for (int frame = 0; frame < 100; ++frame) governor.add_frame(frame == 0 ? 2000 : 16, frame == 0 ? 2000 : 8, 0);
  EXPECT_EQ(governor.get_quality(), Quality::high);
}

}  // namespace
}  // namespace myriad::render
