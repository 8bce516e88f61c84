#pragma once

#include "game/ui/paint/lens.hpp"
#include "game/ui/scene.hpp"

namespace myriad::ui {

/// Where a thing at `local`, in the camera's frame, lies on the radar's disc of radius 1. Ahead is up, and the
/// distance from the centre grows with the true range, fastest near the ship.
glm::vec2 radar_point(const glm::vec3& local);

/// In the bottom left corner.
void draw_radar(const Scene& scene, const Lens& lens);

}  // namespace myriad::ui
