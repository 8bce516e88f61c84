#pragma once

#include "engine/core/maths.hpp"
#include "engine/entity/table.hpp"
#include "game/sim/ids.hpp"
#include "game/sim/world/packed.hpp"

namespace myriad::sim {

MYRIAD_BEGIN_PACKED

/// Who is to thank or to blame.
struct Source {
  ShipId ship;
  content::WeaponId weapon = content::no_weapon;
  Side side = player_side;
  SeatId seat = no_seat;
};

struct Bolt {
  glm::vec3 position{0};
  glm::vec3 velocity{0};
  Source source;
  float damage = 0;
  Tick born = 0;
  /// When it fades, or bursts if it is flak.
  Tick expiry = 0;
};

/// A missile or a torpedo.
struct Missile {
  glm::vec3 position{0};
  glm::vec3 velocity{0};
  Source source;
  /// Nothing once it has lost its target.
  Target target;
  Tick expiry = 0;
  /// It has ended, and is removed at the start of the next tick, once this is not above 0.
  float hull = 0;
};

struct Flare {
  glm::vec3 position{0};
  glm::vec3 velocity{0};
  Tick born = 0;
};

struct Beam {
  glm::vec3 from{0};
  glm::vec3 to{0};
  /// In the firing ship's frame.
  glm::vec3 muzzle{0};
  /// In the target's frame: the beam cuts from one to the other.
  glm::vec3 first_spot{0};
  glm::vec3 last_spot{0};
  Source source;
  ShipId target;
  Tick born = 0;
};

MYRIAD_END_PACKED

using Missiles = entity::Table<MissileTag, Missile>;

}  // namespace myriad::sim
