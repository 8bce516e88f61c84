#pragma once

#include <vector>

#include "game/sim/stage.hpp"

namespace myriad::sim {

/// The mission's rocks on each front, and the belt, all clear of the capital ships' lanes.
std::vector<collision::Body> scatter_rocks(const Stage& stage);

}  // namespace myriad::sim
