#pragma once

#include "game/sim/context.hpp"

namespace myriad::sim {

/// Flak or a missile goes off, and hurts the enemy's small ships and torpedoes by how near they are.
void explode(const Context& context, EventKind kind, const Source& source, const glm::vec3& position, Output& output);

}  // namespace myriad::sim
