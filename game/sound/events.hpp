#pragma once

#include "game/sound/cue_player.hpp"
#include "game/sound/scene.hpp"

namespace myriad::sound {

/// Plays shots, hits and blasts, and lets the sum of them be heard as a distant rumble.
class Events {
 public:
  explicit Events(const Mix& mix) : mix_(mix) {}

  void play(const Scene& scene, CuePlayer& player);

  /// How much is going on within earshot, from 0 towards 1.
  float commotion() const { return rate_ / (rate_ + mix_.busy_events); }

 private:
  const Mix& mix_;
  std::optional<std::uint64_t> heard_serial_;
  /// Events a second, weighted by nearness.
  float rate_ = 0;
};

}  // namespace myriad::sound
