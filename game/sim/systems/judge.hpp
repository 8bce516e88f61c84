#pragma once

#include "game/sim/world.hpp"

namespace myriad::sim {

/// Ends the battle, unless it has ended already.
void decide(World& world, Winner winner, Ending ending);

}  // namespace myriad::sim
