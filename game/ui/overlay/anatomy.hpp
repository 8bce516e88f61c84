#pragma once

#include "engine/collision/body.hpp"
#include "game/ui/paint/lens.hpp"
#include "game/ui/scene.hpp"

namespace myriad::ui {

/// Shows the hash at work on one mover: its eight corners, the cells that they span, who else is in those cells, and
/// for each of them the axis that separates the two or their contact.
void draw_anatomy(const Scene& scene, const Lens& lens, collision::BodyId mover);

}  // namespace myriad::ui
