// The figures along the picture's edges.
#pragma once

#include "game/ui/scene.hpp"

namespace myriad::ui {

/// Top centre: both fleets' carriers and ships, or in survival the wave.
void draw_fleets(const Scene& scene);

/// Below the fleets: what to do next.
void draw_advice(const Scene& scene);

/// For the battle's first seconds: its name, and how it is won.
void draw_briefing(const Scene& scene);

/// Top right: score, multiplier and lives.
void draw_score(const Scene& scene);

/// Bottom right: missiles, flares, focus and the wing.
void draw_stores(const Scene& scene);

/// Beside the radar: what the target is.
void draw_target_name(const Scene& scene);

}  // namespace myriad::ui
