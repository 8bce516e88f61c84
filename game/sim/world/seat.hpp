#pragma once

#include <array>

#include "game/content/rules.hpp"
#include "game/content/survival.hpp"
#include "game/sim/figures.hpp"
#include "game/sim/loadout.hpp"
#include "game/sim/world/ordnance.hpp"

namespace myriad::sim {

inline constexpr float min_focus_to_start = 0.1F;

MYRIAD_BEGIN_PACKED

enum class Culprit : std::uint16_t { ship, rock, wreck };

struct Fate {
  glm::vec3 position{0};
  /// With no weapon, it was a collision.
  Source source;
  Culprit culprit = Culprit::ship;
  /// If the culprit is a ship.
  content::ShipTypeId culprit_type = 0;
  content::ShipTypeId own_type = 0;
  std::uint16_t padding = 0;
};

struct Seat {
  /// Unset while dead.
  ShipId ship;
  /// The aim that the ship last followed.
  glm::quat aim = no_rotation;
  Side side = player_side;
  content::ShipClass next_class = content::ShipClass::fighter;
  WingOrder wing_order = WingOrder::cover;
  Advice advice = Advice::none;
  bool autopilot = true;
  bool turning_back = false;
  bool focusing = false;
  /// Inside a friendly hangar, which repairs it once for each visit.
  bool docked = false;
  /// Its target was chosen with a key, and so does not follow the aim.
  bool target_held = false;
  std::array<std::uint8_t, 3> padding{};

  Tick seated_tick = 0;
  Tick respawn_tick = 0;
  Tick ticks_outside = 0;
  float focus = 0;
  Fate fate;

  /// What it flies unless it asks for another class.
  Loadout loadout;
  /// With Advice::mission, an index into Script::objectives.
  std::uint16_t goal = 0;
  content::Perks perks = content::no_perks;
  /// Counting the present one, in a mission that limits them.
  std::uint32_t lives = 0;

  SquadronId wing = no_squadron;
  Target wing_target;
  Target objective;
  /// The ships and turrets that are allowed to go for it. Unused places are unset.
  std::array<Target, content::max_attackers> attackers{};
  Tick next_attacker = 0;
  /// Something solid ahead. Its time is negative if the way is clear.
  Obstacle obstacle{.seconds = -1};

  std::uint32_t multiplier = 1;
  Tick multiplier_until = 0;
  Record record;
  /// The record as it stood when the battle was decided.
  Record result;
};

MYRIAD_END_PACKED

}  // namespace myriad::sim
