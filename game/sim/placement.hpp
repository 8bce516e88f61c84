// Moves a ship that is about to jump in to the nearest position at which it overlaps nothing.
#pragma once

#include "game/sim/world.hpp"

namespace myriad::sim {

/// The offset to add to the start and the station of `capital`, which is due and will face `orientation`. It is zero
/// unless the start is occupied, or the station is another capital ship's.
glm::vec3 find_capital_offset(const World& world, const Capital& capital, const glm::quat& orientation);

/// `pose.position`, or the nearest point above it at which a small ship of `type` is outside every hull and wreck.
glm::vec3 find_position_outside_hulls(const World& world, const content::ShipType& type, const Pose& pose);

}  // namespace myriad::sim
