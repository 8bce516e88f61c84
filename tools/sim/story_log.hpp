#pragma once

#include <string>

#include "game/match/mission_hud.hpp"
#include "game/sim/world.hpp"

namespace myriad {

/// Tells a mission as the player is told it, so that its author can check the pacing without flying it.
class StoryLog {
 public:
  /// Call it after every tick. A line for each thing that has changed, with the time.
  std::string news(const sim::World& world);

 private:
  match::MissionHud last_;
  std::uint32_t deaths_ = 0;
};

}  // namespace myriad
