#include "game/ui/front/survival.hpp"

#include <algorithm>

#include "game/ui/hud/mission.hpp"
#include "game/ui/menu/honours.hpp"
#include "game/ui/paint/shapes.hpp"
#include "game/ui/paint/words.hpp"

namespace myriad::ui {
namespace {

void draw_pickups(const Canvas& canvas, const Area& area, const content::Survival& survival) {
  constexpr float row_height = 28;
  glm::vec2 at = area.corner + glm::vec2{9, 14};
  for (std::size_t kind = 0; kind < survival.pickup_chances.size() && area.size.y > 4 * row_height; ++kind) {
    if (survival.pickup_chances[kind] == 0) continue;
    const PickupLook look = look_of(static_cast<content::PickupKind>(kind));
    draw_hexagon(canvas, at, 9, look.colour, 1.5F);
    canvas.disc(at, 3, look.colour);
    canvas.text(at + glm::vec2{22, 0}, capitals(look.title), {Font::caption, look.colour});
    canvas.text(at + glm::vec2{112, 0}, look.effect, {.colour = colour::quiet});
    at.y += row_height;
  }
}

}  // namespace

void SurvivalScreen::run(Lobby& lobby) {
  const Canvas& canvas = lobby.frame.canvas;
  std::vector<const content::Mission*> missions;
  Choice arenas{.set = [&](std::size_t index) { lobby.route.mission = missions[index]->name; }};
  for (const content::Mission& mission : lobby.content.missions) {
    if (!mission.survival) continue;
    if (mission.name == lobby.route.mission) arenas.index = missions.size();
    missions.push_back(&mission);
    arenas.names.push_back(mission.title);
  }
  if (missions.empty()) {
    lobby.route = {FrontId::title};
    return;
  }

  const content::Mission& mission = *missions[arenas.index];
  lobby.show_sky(mission.sky);
  std::vector<Row> rows{button("Launch", [&] { lobby.wishes.launch = lobby.career().setup_for(mission, lobby.seed); }),
                        lobby.hangar_row(mission), lobby.difficulty_row()};
  if (missions.size() > 1) rows.push_back({"Arena", arenas, "Each has its own high scores."});

  const auto aside = [&](const Area& area) {
    const auto table = lobby.progress.scores.find(mission.name);
    draw_high_scores(canvas, area,
                     table != lobby.progress.scores.end() ? table->second : std::span<const progress::HighScore>());
    glm::vec2 at{page_area(canvas).corner.x + 18,
                 area.corner.y + page_.menu().row_height() * static_cast<float>(rows.size()) + 30};
    const Area words{at, {area.corner.x - at.x - 48, area.bottom() - at.y - 50}};
    draw_pickups(canvas, words.below(draw_story(canvas, words, mission)), *mission.survival);
  };
  if (!page_.run(lobby.frame, {.title = "Survival", .rows = rows, .rows_share = 0.44F, .aside = aside, .dimming = 0})) {
    lobby.route = {FrontId::title};
  }
}

}  // namespace myriad::ui
