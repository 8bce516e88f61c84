#pragma once

#include <vector>

#include "game/sim/event.hpp"
#include "game/sim/world.hpp"

namespace myriad::sim {

/// The squadrons that start a battle have all jumped in by then.
inline constexpr Tick last_squadron_arrival = 3 * ticks_per_second;

/// Jumps in whatever is due in this tick.
void bring_arrivals(World& world, std::vector<Event>& events);

}  // namespace myriad::sim
