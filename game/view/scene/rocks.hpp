#pragma once

#include <span>

#include "engine/collision/body.hpp"
#include "game/view/scene/frame.hpp"

namespace myriad::view {

/// How far rocks are drawn: in a belt they fade into the distance, and without one the few there are always show.
float rock_range(const sim::Stage& stage, const Looks& looks, const glm::vec3& eye);

/// Returns how many of them are near enough to show.
std::size_t add_rocks(const Frame& frame, std::span<const collision::BodyId> rocks, float range);

/// The rocks round the camera, in view or not. `found` is scratch.
void add_rock_shadows(const Frame& frame, std::vector<collision::BodyId>& found);

}  // namespace myriad::view
