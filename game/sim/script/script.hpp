#pragma once

#include <vector>

#include "game/sim/event.hpp"
#include "game/sim/world.hpp"

namespace myriad::sim {

/// Fires the triggers that are due and settles the objectives, in the order of the file.
void advance_script(World& world, std::vector<Event>& events);

/// How long a line stays on the air.
Tick air_ticks(const content::RadioLine& line);

/// An event with no subject and no place.
inline Event news(const World& world, EventKind kind) { return {.kind = kind, .at_seat = 0, .tick = world.tick}; }

}  // namespace myriad::sim
