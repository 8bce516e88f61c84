#pragma once

#include "game/ui/paint/lens.hpp"
#include "game/ui/scene.hpp"

namespace myriad::ui {

/// Between lives: what killed the player, and the choice of the next ship.
void draw_death(const Scene& scene, const Lens& lens);

}  // namespace myriad::ui
