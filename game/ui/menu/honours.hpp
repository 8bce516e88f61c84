// Medals and high scores, as the campaign, survival and results screens all show them.
#pragma once

#include <optional>
#include <span>

#include "game/content/mission.hpp"
#include "game/progress/progress.hpp"
#include "game/ui/paint/canvas.hpp"

namespace myriad::ui {

Colour colour_of(content::Medal medal);

/// One chevron for bronze, two for silver and three for gold. One that is not `earned` is an outline.
void draw_medal(const Canvas& canvas, glm::vec2 at, float radius, content::Medal medal, bool earned = true);

// These return their height, so drawing on a faded-out canvas measures them.
/// What each of a mission's medals asks for, with those up to `earned` lit.
float draw_medal_terms(const Canvas& canvas, glm::vec2 corner, float width, const content::Mission& mission,
                       content::Medal earned);
/// Its bonus goal if it has one, and whether that was `met` if that is known.
float draw_bonus(const Canvas& canvas, glm::vec2 corner, float width, const content::Mission& mission,
                 std::optional<bool> met);

/// `own` is the row to light.
void draw_high_scores(const Canvas& canvas, const Area& area, std::span<const progress::HighScore> table,
                      std::optional<std::size_t> own = {});

}  // namespace myriad::ui
