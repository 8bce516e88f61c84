// Which part of which capital ship a squadron attacks.
#pragma once

#include "engine/core/random.hpp"
#include "game/sim/world.hpp"

namespace myriad::sim {

/// One of a carrier's weak points, or the whole of a frigate.
Target vital_target(const World& world, const Capital& capital, Random& random);

/// Mostly one of the carrier's weak points, but sometimes a turret, or a frigate on that front.
Target strike_target(const World& world, const Capital& carrier, std::uint32_t front, Random& random);

/// Sends the squadron at what a seat has ordered. False if there is no such thing, or no longer.
bool follow_order(const World& world, Squadron& squadron, Random& random);

}  // namespace myriad::sim
