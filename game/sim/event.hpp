#pragma once

#include <cstdint>

#include "engine/core/maths.hpp"
#include "game/sim/ids.hpp"

namespace myriad::sim {

/// The subject is the ship that fired, was hit, died, arrived or was repaired.
enum class EventKind : std::uint8_t {
  /// A gun or a flak turret fired, at its muzzle and along `direction`.
  shot,
  missile_launch,
  beam_start,
  flare,
  /// The `direction` of a hit is the surface's normal. A beam hits several times a second.
  shield_hit,
  hull_hit,
  /// A hit that did no harm: on a rock, a wreck, a friend or a carrier's bare armour.
  deflection,
  /// The subject's shield has just been emptied, or its last shield generator destroyed.
  shield_down,
  flak_burst,
  /// A missile or a torpedo went off. `part` and the subject are unset.
  missile_blast,
  torpedo_shot_down,
  /// The subject rammed something. `amount` is the closing speed.
  bump,
  /// A small ship blew up, or a capital ship took its mortal blow and begins to die.
  kill,
  part_destroyed,
  /// One of the chain of blasts in a dying capital ship.
  death_blast,
  /// A capital ship's last blast, which leaves its wrecks.
  break_up,
  /// By star jump, along `direction`.
  arrival,
  /// From a hangar.
  launch,
  repair,
  /// The subject took a pick-up. `part` is its PickupKind.
  pickup,
  // The mission's news, which has no subject and no place.
  radio,
  objective_given,
  objective_done,
  objective_failed,
  checkpoint,
  wave,
};

/// Something that happened. It is complete in itself, since its subject may be gone.
struct Event {
  EventKind kind = EventKind::shot;
  /// The subject's, or a missile's.
  Side side = player_side;
  /// The seat that fired or did the harm, and the seat that suffered it or was served.
  SeatId by_seat = no_seat;
  SeatId at_seat = no_seat;
  Tick tick = 0;
  glm::vec3 position{0};
  glm::vec3 direction{0};
  /// The subject's.
  glm::vec3 velocity{0};
  /// The radius of the blast, or else of the subject or its part.
  float size = 0;
  /// Of damage.
  float amount = 0;
  /// What `by_seat` scored.
  std::uint32_t points = 0;
  ShipId ship;
  content::ShipTypeId type = 0;
  PartId part = whole_ship;
  /// no_weapon where none is involved, as in a kill by crashing.
  content::WeaponId weapon = content::no_weapon;
};

}  // namespace myriad::sim
