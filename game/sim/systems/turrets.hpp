#pragma once

#include "game/sim/world.hpp"

namespace myriad::sim {

/// Whether the point is within the turret's range and elevation.
bool covers(const World& world, const Capital& capital, const content::Turret& turret, const glm::vec3& point);

}  // namespace myriad::sim
