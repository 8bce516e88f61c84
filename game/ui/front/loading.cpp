#include "game/ui/front/loading.hpp"

#include <cmath>

#include "game/ui/menu/page.hpp"
#include "game/ui/paint/shapes.hpp"
#include "game/ui/paint/words.hpp"

namespace myriad::ui {

bool run_loading(MenuFrame& frame, const content::Mission& mission, std::optional<float> share, float seconds) {
  constexpr glm::vec2 bar{420, 2};
  constexpr float runner = 90;
  const Canvas& canvas = frame.canvas;
  const glm::vec2 at = canvas.centre() - glm::vec2{0, 40};
  canvas.box({0, 0}, canvas.size() + 1.F, colour::shade);
  canvas.glow(at, {460, 150}, faded(colour::friendly, 0.08F));
  canvas.text(at, capitals(mission.title), {.font = Font::heading, .align = Align::centre});
  canvas.paragraph(at + glm::vec2{0, 74}, 640, mission.briefing, {Font::body, colour::quiet, Align::centre}, 3);

  const glm::vec2 corner = at + glm::vec2{-bar.x / 2, 40};
  draw_bar(canvas, corner, bar, share.value_or(0), colour::friendly);
  if (!share)
    canvas.box(corner + glm::vec2{(bar.x - runner) * (1 - std::cos(3 * seconds)) / 2, 0}, {runner, bar.y},
               colour::friendly);
  return !run_foot(frame, {}, "Cancel");
}

}  // namespace myriad::ui
