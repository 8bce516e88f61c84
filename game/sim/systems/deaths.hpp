// What follows when a blow destroys something: the event, the score, and the state that it leaves.
#pragma once

#include "game/sim/context.hpp"

namespace myriad::sim {

/// An event about the ship that the blow landed on, where it landed.
Event blow_event(const World& world, EventKind kind, const Blow& blow);

/// Up to the rules' limit.
void raise_multiplier(const World& world, Seat& seat, std::uint32_t steps);

void kill_ship(Context& context, const Blow& blow);
void destroy_part(Context& context, const Blow& blow);
void shoot_down(Context& context, const Missile& torpedo, const Blow& blow);

}  // namespace myriad::sim
