// Putting a seat into a ship.
#pragma once

#include <vector>

#include "engine/core/random.hpp"
#include "game/sim/berths.hpp"
#include "game/sim/event.hpp"
#include "game/sim/world.hpp"

namespace myriad::sim {

/// Takes over a ship that is in no squadron, as a fresh one of the seat's chosen class.
void begin_life(World& world, SeatId seat, Row ship);

/// Begins a life in a friendly ship just behind the line. Where the mission counts lives, or only reserves are left, a
/// new ship jumps in instead.
void respawn(World& world, SeatId seat, std::vector<Event>& events);

/// Changes places with a friendly small ship's pilot. Any other ship is ignored.
void jump_into(World& world, SeatId seat, ShipId ship);

/// Every ship, turret and missile that is after the seat's ship lets it go.
void call_off_attackers(World& world, Seat& seat);

/// New wingmen jump in for those who are lost.
void call_wingmen(World& world, const Seat& seat, Berths& berths, Random& random);

/// Replaces the wingmen who are lost or far away with the nearest pilots.
void fill_wing(World& world, SeatId seat);

}  // namespace myriad::sim
