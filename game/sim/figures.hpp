// What a battle reports about itself.
#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>

#include "engine/core/maths.hpp"
#include "game/sim/ids.hpp"
#include "game/sim/world/packed.hpp"

namespace myriad::sim {

/// What to do next, with the most urgent first.
enum class Advice : std::uint8_t {
  none,
  return_to_battle,
  evade_missile,
  repair,
  engage_fighters,
  stop_bombers,
  destroy_shields,
  destroy_hangars,
  destroy_reactor,
  destroy_frigates,
  /// One of the script's objectives.
  mission,
};

/// Of a trigger or an objective. A trigger is open while it waits, and done when it has fired.
enum class Status : std::uint8_t { dormant, open, done, failed };

MYRIAD_BEGIN_PACKED

/// A friendly hangar to fly through.
struct Dock {
  /// The nearer end.
  glm::vec3 mouth{0};
  /// From there along the tunnel.
  glm::vec3 inward{0};
  float length = 0;
};

/// Something solid that the ship will hit within a few seconds on its present course.
struct Obstacle {
  glm::vec3 point{0};
  glm::vec3 normal{0};
  float seconds = 0;
};

/// What one seat has done in this battle.
struct Record {
  std::uint32_t score = 0;
  std::uint32_t best_multiplier = 1;
  /// Of ships of any size.
  std::uint32_t kills = 0;
  std::uint32_t capital_kills = 0;
  std::uint32_t parts_destroyed = 0;
  std::uint32_t torpedoes_shot_down = 0;
  std::uint32_t deaths = 0;
  /// Of its guns.
  std::uint32_t shots = 0;
  std::uint32_t hits = 0;
  std::uint32_t repairs = 0;
  Tick ticks_alive = 0;
  /// 0 before the first kill.
  Tick first_kill = 0;
};

struct Strength {
  /// In flight, of any size.
  std::uint32_t ships = 0;
  std::uint32_t reserves = 0;
  /// Ships and reserves together: those at the start, and those that the script has sent for since.
  std::uint32_t at_start = 0;
  std::uint32_t losses = 0;
  std::uint32_t carriers = 0;
  std::uint32_t carriers_at_start = 0;
  /// What is left of its carriers' generators, hangars and reactors, from 0 to 1. The fleet loses at 0.
  float carrier_health = 1;
};

/// Counts for the whole battle.
struct Tally {
  std::uint64_t shots = 0;
  std::uint64_t kills = 0;
  std::uint64_t crash_deaths = 0;
};

MYRIAD_END_PACKED

/// Adds the product of `base_points` and `multiplier` to the score, which saturates. Returns the points added.
inline std::uint32_t add_points(Record& record, std::uint64_t base_points, std::uint32_t multiplier) {
  const std::uint32_t room = std::numeric_limits<std::uint32_t>::max() - record.score;
  const auto points = static_cast<std::uint32_t>(std::min<std::uint64_t>(base_points * multiplier, room));
  record.score += points;
  return points;
}

inline bool is_wiped_out(const Strength& fleet) { return fleet.losses >= fleet.at_start; }

}  // namespace myriad::sim
