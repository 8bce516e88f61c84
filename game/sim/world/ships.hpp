// The columns of the ships' table. Ships of every size have them all, whoever flies them.
#pragma once

#include <cstdint>

#include "engine/core/maths.hpp"
#include "engine/entity/table.hpp"
#include "game/sim/ids.hpp"
#include "game/sim/world/packed.hpp"

namespace myriad::sim {

using entity::Row;

MYRIAD_BEGIN_PACKED

struct Identity {
  content::ShipTypeId type = 0;
  Side side = player_side;
  SeatId seat = no_seat;
  SquadronId squadron = no_squadron;
  CapitalId capital = not_capital;
  Tick born = 0;
};

struct Previous {
  Pose pose;
};

struct Motion {
  glm::vec3 velocity{0};
  /// About the ship's own axes, in radians a second.
  glm::vec3 spin{0};
  /// The meter, from 0 to 1.
  float boost = 1;
  Tick reeling_until = 0;
  bool boosting = false;
  /// The meter ran out, and has not yet recovered.
  bool spent = false;
  std::uint16_t padding = 0;
};

/// The stick and the switches. A seat and an AI pilot have the same ones.
struct Controls {
  glm::vec3 aim{0, 0, -1};
  glm::vec3 up{0, 1, 0};
  float throttle = 0;
  Power power = Power::balanced;
  bool boost = false;
  bool drift = false;
  bool guns = false;
  bool lock = false;
  bool flare = false;
  /// A seat has the stick. Otherwise the AI has.
  bool manual = false;
  std::uint8_t padding = 0;
};

struct Vitals {
  float shield = 0;
  /// A ship is alive while this is above 0.
  float hull = 0;
  Tick last_hit = 0;
  ShipId last_attacker;
};

struct Arms {
  /// Change it with set_target, which drops the lock.
  Target target;
  /// A small ship's. They are its type's, unless a seat has fitted others.
  content::WeaponId gun = content::no_weapon;
  content::WeaponId launcher = content::no_weapon;
  float heat = 0;
  float lock = 0;
  Tick gun_ready = 0;
  Tick launcher_ready = 0;
  /// Missiles are drawn off until then.
  Tick flare_until = 0;
  std::uint8_t missiles = 0;
  std::uint8_t flares = 0;
  /// Counts shots, so that the muzzles take turns.
  std::uint8_t barrel = 0;
  bool overheated = false;
};

enum class Manoeuvre : std::uint8_t {
  /// Straight out of a hangar.
  launch,
  /// In formation, or leading it to the squadron's goal.
  cruise,
  pursue,
  /// A hard turn out of the line of fire.
  break_off,
  /// Straight and fast, to gain room for another pass.
  extend,
  /// To the start of an attack run on a capital ship.
  approach,
  run,
};

/// What an AI pilot remembers.
struct Mind {
  /// Of a break or an extension, or from the target to the start of a run.
  glm::vec3 heading{0};
  /// Away from the ship or the hull that is being avoided.
  glm::vec3 swerve{0};
  /// When the manoeuvre is given up.
  Tick until = 0;
  Tick swerve_until = 0;
  Tick next_break = 0;
  /// When to react to a missile. 0 if none is coming.
  Tick missile_due = 0;
  Manoeuvre manoeuvre = Manoeuvre::cruise;
  /// Something solid is near, so the way ahead is probed at every turn.
  bool wary = false;
  /// The swerve is from something solid, and overrides everything.
  bool pulling_up = false;
  bool wants_missile = false;
};

MYRIAD_END_PACKED

using Ships = entity::Table<ShipTag, Identity, Pose, Previous, Motion, Controls, Vitals, Arms, Mind>;

inline void set_target(Arms& arms, const Target& target) {
  if (arms.target != target) arms.lock = 0;
  arms.target = target;
}

}  // namespace myriad::sim
