#include "game/ui/menu/honours.hpp"

#include <algorithm>
#include <utility>

#include "game/ui/menu/widgets.hpp"
#include "game/ui/paint/shapes.hpp"
#include "game/ui/paint/words.hpp"

namespace myriad::ui {

using content::Medal;
using content::MedalTerms;

Colour colour_of(Medal medal) {
  constexpr std::array<Colour, 4> colours{
      colour::quiet, {0.9F, 0.58F, 0.36F, 1}, {0.84F, 0.9F, 0.98F, 1}, colour::goal};
  return colours[std::to_underlying(medal)];
}

void draw_medal(const Canvas& canvas, glm::vec2 at, float radius, Medal medal, bool earned) {
  const Colour metal = earned ? colour_of(medal) : faded(colour::quiet, 0.45F);
  const auto corner = [&](int index, float reach) {
    return at + bearing(60.F * static_cast<float>(index)) * radius * reach;
  };
  if (earned) canvas.glow(at, glm::vec2(2 * radius), faded(metal, 0.35F));
  for (int facet = 0; facet < 6 && earned; ++facet) {
    // Lit from the upper left.
    const float light = 0.72F + 0.28F * glm::dot(bearing(60.F * static_cast<float>(facet) + 30), bearing(-40));
    canvas.fill({at, corner(facet, 1), corner(facet + 1, 1)}, {glm::vec3(metal) * light, 1});
  }
  canvas.fill({corner(0, 0.8F), corner(1, 0.8F), corner(2, 0.8F), corner(3, 0.8F), corner(4, 0.8F), corner(5, 0.8F)},
              colour::plate);
  if (!earned)
    canvas.outline({corner(0, 1), corner(1, 1), corner(2, 1), corner(3, 1), corner(4, 1), corner(5, 1)}, metal);
  const int chevrons = static_cast<int>(medal);
  for (int chevron = 0; chevron < chevrons; ++chevron) {
    const glm::vec2 tip =
        at +
        glm::vec2{0, radius * (0.3F * (static_cast<float>(chevron) - static_cast<float>(chevrons - 1) / 2) - 0.22F)};
    const glm::vec2 thick{0, 0.17F * radius};
    const glm::vec2 right{0.42F * radius, 0.26F * radius};
    const glm::vec2 left{-right.x, right.y};
    canvas.fill({tip, tip + right, tip + right + thick, tip + thick}, metal);
    canvas.fill({tip + left, tip, tip + thick, tip + left + thick}, metal);
  }
}

float draw_medal_terms(const Canvas& canvas, glm::vec2 corner, float width, const content::Mission& mission,
                       Medal earned) {
  glm::vec2 at = corner + glm::vec2{13, 13};
  for (const MedalTerms& row : list_medal_terms(mission)) {
    const auto& [medal, terms] = row;
    draw_medal(canvas, at, 13, medal, medal <= earned);
    at.y += 10 + canvas.paragraph(at + glm::vec2{26, 0}, width - 40, terms,
                                  {.colour = medal <= earned ? colour_of(medal) : colour::quiet}, 2);
  }
  return at.y - 13 - corner.y;
}

float draw_bonus(const Canvas& canvas, glm::vec2 corner, float width, const content::Mission& mission,
                 std::optional<bool> met) {
  if (mission.bonus.empty()) return 0;
  const Colour tint = !met ? colour::friendly : *met ? colour::repair : colour::hostile;
  canvas.text(corner + glm::vec2{0, 6},
              !met   ? "BONUS GOAL"
              : *met ? "BONUS GOAL · MET"
                     : "BONUS GOAL · MISSED",
              {Font::caption, tint});
  return 28 + canvas.paragraph(corner + glm::vec2{0, 26}, width, mission.bonus, {}, 2);
}

void draw_high_scores(const Canvas& canvas, const Area& area, std::span<const progress::HighScore> table,
                      std::optional<std::size_t> own) {
  const float row_height = std::min((area.size.y - 76) / progress::high_scores_kept, 32.F);
  const Area plate{area.corner, {area.size.x, 76 + row_height * progress::high_scores_kept}};
  draw_plate(canvas, plate, colour::track, 0.82F);
  const Area inside = plate.grown({-20, -12});
  canvas.text(inside.corner + glm::vec2{0, 12}, "HIGH SCORES", {Font::label});

  const auto draw_line = [&](float y, const std::array<std::string, 6>& cells, Font font, Colour tint) {
    constexpr std::array<float, 6> right_edges{0.04F, 0.25F, 0.39F, 0.52F, 0.72F, 1};
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
      canvas.text({inside.corner.x + inside.size.x * right_edges[cell], y}, cells[cell], {font, tint, Align::right});
    }
  };
  draw_line(inside.corner.y + 42, {"", "SCORE", "WAVES", "KILLS", "DIFFICULTY", "DATE"}, Font::caption,
            colour::friendly);
  for (std::size_t rank = 0; rank < progress::high_scores_kept; ++rank) {
    const float y = inside.corner.y + 52 + row_height * (static_cast<float>(rank) + 0.5F);
    if (rank >= table.size()) {
      draw_line(y, {grouped(rank + 1), "–"}, Font::body, faded(colour::quiet, 0.35F));
      continue;
    }
    if (own == rank) draw_focus(canvas, {{plate.corner.x + 6, y - row_height / 2}, {plate.size.x - 12, row_height}});
    const progress::HighScore& entry = table[rank];
    draw_line(y,
              {grouped(rank + 1), grouped(entry.score), grouped(entry.waves), grouped(entry.kills),
               title_of(content::difficulty_names[std::to_underlying(entry.difficulty)]),
               entry.time.substr(0, entry.time.find(' '))},
              Font::body, own == rank ? colour::goal : colour::ink);
  }
}

}  // namespace myriad::ui
