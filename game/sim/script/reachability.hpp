// Works out which of a script's triggers and objectives can still be done. It errs towards "possible", so that it
// never ends a mission that could have been won.
#pragma once

#include <vector>

#include "game/sim/world.hpp"

namespace myriad::sim {

/// By BeatId: whether the trigger has fired or still can, or the objective is done or still can be.
std::vector<bool> find_reachable_beats(const World& world);

/// Whether timers alone will fire a trigger with `defeat` within `tick_count` ticks.
bool is_defeat_scheduled(const World& world, Tick tick_count);

}  // namespace myriad::sim
