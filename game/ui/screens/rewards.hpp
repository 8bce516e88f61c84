#pragma once

#include "game/progress/debrief.hpp"
#include "game/ui/paint/canvas.hpp"

namespace myriad::ui {

/// The results screen's right side: the medal, the bonus goal and the unlocks, or survival's high scores.
/// They come one after another as `seconds` grows.
void draw_rewards(const Canvas& canvas, const Area& area, const content::Mission& mission,
                  const progress::Debrief& debrief, float seconds);

}  // namespace myriad::ui
