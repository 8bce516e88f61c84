#pragma once

#include "engine/core/random.hpp"
#include "game/sim/berths.hpp"

namespace myriad::sim {

/// Where a spawn's capital ship starts and holds station, from the spawn's origin.
content::Posting posting_of(const content::Content& content, const content::Spawn& spawn, std::uint32_t index);

/// Has the ships jump in over the next moments, or at once before the first tick.
void send_for(World& world, const content::Spawn& spawn, Berths& berths, Random& random);

}  // namespace myriad::sim
