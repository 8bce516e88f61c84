#pragma once

#include "game/ui/scene.hpp"

namespace myriad::ui {

/// The ship's own state, in two arcs round `centre`: shield, hull and speed on the left, and heat, boost and
/// power on the right.
void draw_gauges(const Scene& scene, glm::vec2 centre);

}  // namespace myriad::ui
