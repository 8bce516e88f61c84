#include "game/ui/hud/death.hpp"

#include <algorithm>
#include <cmath>
#include <format>

#include "game/progress/career.hpp"
#include "game/ui/controls/helm.hpp"
#include "game/ui/controls/prompts.hpp"
#include "game/ui/paint/shapes.hpp"
#include "game/ui/paint/words.hpp"

namespace myriad::ui {
namespace {

void draw_next_ships(const Scene& scene, glm::vec2 centre) {
  constexpr float spacing = 230;
  const Canvas& canvas = scene.canvas;
  const std::vector<content::ShipType>& types = scene.snapshot.content->ships;
  const std::string& fleet = types[scene.hud().type].fleet;
  glm::vec2 at = centre - glm::vec2{spacing, 0};
  for (const ClassChoice& choice : class_choices) {
    const auto type = std::ranges::find_if(types, [&](const content::ShipType& candidate) {
      return candidate.fleet == fleet && candidate.ship_class == choice.ship_class;
    });
    if (type != types.end()) {
      const bool chosen = choice.ship_class == scene.hud().next_class;
      draw_prompts(canvas.faded(chosen ? 1 : 0.6F), at, scene.actions, {{{choice.action}, type->title}});
      if (chosen) {
        canvas.box(at + glm::vec2{-90, 17}, {180, 2}, colour::friendly);
        canvas.text(centre + glm::vec2{0, 38}, type->role, {.colour = colour::quiet, .align = Align::centre});
      }
    }
    at.x += spacing;
  }
}

}  // namespace

void draw_death(const Scene& scene, const Lens& lens) {
  const match::Death& death = *scene.hud().death;
  const Canvas& canvas = scene.canvas;
  if (const match::ShipView* killer = match::find_ship(scene.snapshot, death.killer)) {
    const glm::vec3 position = scene.pose_of(*killer).position;
    if (const auto at = lens.find(position)) {
      const float radius = std::clamp(lens.apparent(scene.type_of(*killer).radius, position), 15.F, 120.F);
      draw_bracket(canvas, *at, radius, killer->side == scene.hud().side, colour::danger);
    }
  }

  const glm::vec2 at{canvas.centre().x, canvas.size().y - 200};
  canvas.glow(at + glm::vec2{0, 60}, {560, 170}, faded(colour::shade, 0.75F));
  canvas.text(at - glm::vec2{0, 26}, "DESTROYED BY", {Font::caption, colour::danger, Align::centre});
  canvas.text(at, capitals(death.killer_title), {.font = Font::menu, .align = Align::centre});
  canvas.text(at + glm::vec2{0, 26}, death.cause, {.colour = colour::quiet, .align = Align::centre});
  const std::string wait = death.respawn_seconds > 0
                               ? std::format("NEXT SHIP IN {:.0f}", std::ceil(death.respawn_seconds))
                               : "WAITING FOR A SHIP";
  canvas.text(at + glm::vec2{0, 72}, wait, {Font::caption, colour::friendly, Align::centre});
  if (progress::is_skirmish(*scene.snapshot.mission)) draw_next_ships(scene, at + glm::vec2{0, 102});
}

}  // namespace myriad::ui
