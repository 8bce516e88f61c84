#include "game/ui/screens/rewards.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "engine/core/text.hpp"
#include "game/ui/menu/honours.hpp"
#include "game/ui/paint/shapes.hpp"
#include "game/ui/paint/words.hpp"

namespace myriad::ui {
namespace {

constexpr float plate_width = 420;
constexpr std::size_t most_unlocks = 3;

/// It drops into place.
void draw_award(const Canvas& canvas, glm::vec2 at, content::Medal medal, float seconds) {
  const bool earned = medal != content::Medal::none;
  const Canvas ink = canvas.faded(4 * seconds);
  if (earned) ink.faded(1 - seconds).arc({at, 40 + 70 * std::clamp(seconds, 0.F, 1.F)}, colour_of(medal), 2);
  draw_medal(ink, at, 38 + 30 * std::exp(-9 * std::max(seconds, 0.F)), medal, earned);
  ink.text(at + glm::vec2{58, 0}, earned ? capitals(content::medal_names[std::to_underlying(medal)]) : "NO MEDAL",
           {earned ? Font::heading : Font::menu, colour_of(medal)});
}

/// Returns the height.
float draw_earnings(const Canvas& canvas, glm::vec2 corner, float width, const content::Mission& mission,
                    const progress::Debrief& debrief, float seconds) {
  draw_award(canvas, corner + glm::vec2{36, 42}, debrief.outcome.medal, seconds - 0.5F);
  glm::vec2 at = corner + glm::vec2{0, 96};
  const Canvas ink = canvas.faded(3 * (seconds - 0.9F));
  at.y += draw_medal_terms(ink, at, width, mission, debrief.outcome.medal) + 6;
  at.y += draw_bonus(ink, at, width, mission, debrief.outcome.bonus);
  if (debrief.unlocked.empty()) return at.y - corner.y;

  const Canvas last = canvas.faded(3 * (seconds - 1.4F));
  last.text(at + glm::vec2{0, 6}, "NEW IN THE HANGAR", {Font::caption, colour::friendly});
  const std::string titles = join_strings(debrief.unlocked, "\n");
  return at.y - corner.y + 28 +
         last.paragraph(at + glm::vec2{0, 26}, width, titles, {.colour = colour::goal}, most_unlocks);
}

}  // namespace

void draw_rewards(const Canvas& canvas, const Area& area, const content::Mission& mission,
                  const progress::Debrief& debrief, float seconds) {
  if (mission.survival) {
    return draw_high_scores(canvas.faded(3 * seconds), area.right_of(std::max(area.size.x - 560, 0.F)), debrief.table,
                            debrief.rank);
  }
  if (!mission.chapter || !debrief.outcome.won) return;

  constexpr glm::vec2 padding{22, 14};
  const Area plate = area.right_of(std::max(area.size.x - plate_width, 0.F));
  const auto draw = [&](const Canvas& on) {
    return draw_earnings(on, plate.corner + padding, plate.size.x - 2 * padding.x, mission, debrief, seconds);
  };
  draw_plate(canvas.faded(3 * seconds), {plate.corner, {plate.size.x, draw(canvas.faded(0)) + 2 * padding.y - 8}},
             colour::track, 0.82F);
  draw(canvas);
}

}  // namespace myriad::ui
