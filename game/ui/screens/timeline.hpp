// The strip along the foot of the rewind screen.
#pragma once

#include <optional>

#include "game/ui/scene.hpp"

namespace myriad::ui {

/// With a goal, it shows how far a seek has still to go.
void draw_timeline(const Scene& scene, std::optional<sim::Tick> goal);

bool is_on_timeline(const Scene& scene);
sim::Tick tick_at_cursor(const Scene& scene);

}  // namespace myriad::ui
