#pragma once

#include "game/ui/paint/lens.hpp"
#include "game/ui/scene.hpp"

namespace myriad::ui {

/// What the player points at things with: the cursor, or with a gamepad the middle of the picture.
glm::vec2 pointer_of(const Scene& scene);
/// Draws it, if it is not the system's cursor.
void draw_pointer(const Scene& scene);

/// A click or a press that is meant for the battle, and not for a panel over it.
bool pointer_pressed(const Scene& scene);

/// The ship under the pointer, if any. It looks at every ship, so call it for a press and not every frame.
const match::ShipView* ship_at_pointer(const Scene& scene, const Lens& lens);

}  // namespace myriad::ui
