#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "game/view/scene/frame.hpp"

namespace myriad::view {

/// The recent paths of one table of movers, kept by slot and drawn as ribbons. A trail outlives its owner a little,
/// and shows even while its owner is out of view.
class Trails {
 public:
  struct Source {
    std::uint32_t slot = 0;
    /// Tells one owner of a slot from the next. Never 0.
    std::uint32_t owner = 0;
    glm::vec3 position{0};
    glm::vec3 velocity{0};
    glm::vec3 colour{0};
    float half_width = 0;
  };

  /// Ticks must not go back.
  void extend(sim::Tick tick, const Source& source);

  /// Spends at most `budget_share` of the frame's budget for trails.
  void add_to(const Frame& frame, float budget_share);

 private:
  static constexpr sim::Tick sample_ticks = 8;
  static constexpr std::uint32_t sample_count = 24;
  /// The curve needs a few samples beyond the trail's end.
  static constexpr float longest_seconds = content::to_seconds(sample_ticks * (sample_count - 4));

  struct Track {
    Source source;
    sim::Tick first_tick = 0;
    sim::Tick last_tick = 0;
  };

  glm::vec3 sample_of(const Track& track, std::int64_t index) const;
  glm::vec3 position_at(const Track& track, float seconds) const;
  void add_ribbon(const Frame& frame, const Track& track, const glm::vec3& head, float newest, float oldest,
                  int segments, const glm::vec3& colour) const;

  std::vector<Track> tracks_;
  /// Sample n was taken at tick n * sample_ticks, and lies at [n % sample_count][slot].
  std::array<std::vector<glm::vec3>, sample_count> samples_;
  Thinning thinning_;
  Thinning smoothness_;
};

}  // namespace myriad::view
