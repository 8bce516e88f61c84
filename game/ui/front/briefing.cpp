#include "game/ui/front/briefing.hpp"

#include <algorithm>
#include <format>

#include "game/ui/menu/honours.hpp"
#include "game/ui/paint/shapes.hpp"

namespace myriad::ui {
namespace {

constexpr glm::vec2 padding{20, 16};

/// Returns the height.
float draw_terms(const Canvas& canvas, glm::vec2 corner, float width, const content::Mission& mission,
                 const progress::Victory* victory) {
  const auto met = victory != nullptr && victory->bonus ? std::optional(true) : std::nullopt;
  const content::Medal medal = victory != nullptr ? victory->medal : content::Medal::none;
  const float bonus = draw_bonus(canvas, corner + padding, width - 2 * padding.x, mission, met);
  return bonus +
         draw_medal_terms(canvas, corner + padding + glm::vec2{0, bonus}, width - 2 * padding.x, mission, medal) +
         2 * padding.y - 6;
}

}  // namespace

void BriefingScreen::run(Lobby& lobby) {
  MenuFrame& frame = lobby.frame;
  const Canvas& canvas = frame.canvas;
  const progress::Career career = lobby.career();
  const content::Mission* mission = lobby.mission_among(campaign_of(lobby.content));
  if (mission == nullptr) {
    lobby.route = {FrontId::title};
    return;
  }

  const float width = page_area(canvas).size.x * 0.52F;
  draw_backdrop(canvas, page_area(canvas).corner.x + width, 0);
  const Area body = draw_title(canvas, mission->title, "Briefing · " + mission->chapter->system);
  const content::ShipType& ship = career.chosen_ship(*mission);
  std::vector<Row> rows{button("Launch", [&] { lobby.wishes.launch = career.setup_for(*mission, sim::Setup().seed); }),
                        lobby.hangar_row(*mission), lobby.difficulty_row()};
  if (const content::ShipType& advised = *career.ships_for(*mission).front().item; &advised != &ship) {
    rows[0].help = rows[1].help = std::format("Command advises the {}.", advised.title);
  }
  const float rows_height = menu_.row_height() * static_cast<float>(rows.size());
  const Area choices{{body.corner.x, body.bottom() - rows_height - 40}, {std::min(width, 480.F), rows_height}};
  const Area words{body.corner, {width, choices.corner.y - body.corner.y - 10}};
  menu_.run(frame, choices, rows);
  canvas.text({choices.corner.x + 18, choices.bottom() + 16}, rows[menu_.focus()].help, {.colour = colour::quiet});

  // The terms go below the story if they fit there, and else below the ship.
  const progress::Victory* victory = career.victory_in(*mission);
  Area stand = body.right_of(width + 40);
  Area terms = words.below(draw_story(canvas, words, *mission));
  const auto height_at = [&](float across) { return draw_terms(canvas.faded(0), {0, 0}, across, *mission, victory); };
  if (height_at(terms.size.x) > terms.size.y) {
    stand.size.y -= height_at(stand.size.x);
    terms = stand.below(stand.size.y);
  }
  draw_plate(canvas, {terms.corner, {terms.size.x, height_at(terms.size.x)}}, colour::track, 0.8F);
  draw_terms(canvas, terms.corner, terms.size.x, *mission, victory);
  lobby.show_ship(mission->sky, ship, {stand.corner - glm::vec2{0, 60}, stand.size + glm::vec2{0, 60}});
  if (run_foot(frame, {}, "Star map")) lobby.route = {FrontId::campaign, mission->name};
}

}  // namespace myriad::ui
