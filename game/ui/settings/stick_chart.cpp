#include "game/ui/settings/stick_chart.hpp"

#include <algorithm>
#include <glm/geometric.hpp>

#include "game/ui/paint/shapes.hpp"

namespace myriad::ui {
namespace {

float push_of(const Actions& actions, input::Device device) {
  const auto amount = [&](Action action) {
    const auto control = actions.control_on(device, action);
    return control ? actions.frame().amounts[index_of(*control)] : 0;
  };
  return glm::length(glm::vec2{amount(Action::aim_right) - amount(Action::aim_left),
                               amount(Action::aim_up) - amount(Action::aim_down)});
}

void draw_chart(const Canvas& canvas, const Area& area, std::string_view title, const input::StickResponse& response,
                float push) {
  draw_plate(canvas, area, faded(colour::track, 0.5F), 0.88F);
  const Area plot = area.grown({-18, -30});
  canvas.text({plot.corner.x, area.corner.y + 16}, title, {Font::caption, colour::friendly});
  canvas.text({plot.corner.x, area.bottom() - 15}, "AT REST", {Font::caption, colour::quiet});
  canvas.text({plot.right(), area.bottom() - 15}, "FULL TILT", {Font::caption, colour::quiet, Align::right});
  canvas.box(plot.corner, {plot.size.x * response.dead_zone, plot.size.y}, faded(colour::track, 0.5F));
  canvas.box({plot.corner.x, plot.bottom()}, {plot.size.x, 1}, colour::track);

  // Of dots, since each stroke's dark rim would cut into the one before.
  constexpr int dots = 400;
  std::optional<glm::vec2> mark;
  for (int dot = 0; dot <= dots; ++dot) {
    const float tilt = static_cast<float>(dot) / dots;
    const float turn = input::shaped({tilt, 0}, response).x;
    const glm::vec2 at = plot.corner + plot.size * glm::vec2{tilt, 1 - turn};
    canvas.disc(at, 1.2F, colour::ink);
    if (!mark && push > 0 && turn >= std::min(push, 0.999F)) mark = at;
  }
  if (mark) canvas.disc(*mark, 5, colour::goal);
}

}  // namespace

void draw_stick_charts(const MenuFrame& frame, const Area& area, const settings::Settings& settings) {
  constexpr float gap = 14;
  Area chart{area.corner - glm::vec2{0, 3}, {area.size.x, (area.size.y + 6 - gap) / 2}};
  draw_chart(frame.canvas, chart, "TURN WITH A GAMEPAD", settings.gamepad_response(),
             push_of(frame.actions, input::Device::gamepad));
  chart.corner.y = chart.bottom() + gap;
  draw_chart(frame.canvas, chart, "TURN WITH A JOYSTICK", settings.joystick_response(),
             push_of(frame.actions, input::Device::joystick));
}

}  // namespace myriad::ui
