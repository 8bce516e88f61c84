#include "game/ui/settings/mapping_dialog.hpp"

#include <cmath>
#include <format>

#include "game/ui/menu/page.hpp"
#include "game/ui/paint/shapes.hpp"

namespace myriad::ui {

void MappingDialog::draw(const MenuFrame& frame, bool has_devices) const {
  const Canvas& canvas = frame.canvas;
  const auto steps = input::MappingRecorder::get_steps();
  const std::size_t index = recorder_.get_step_index();
  const Area below =
      draw_dialog(canvas, "Map a gamepad", has_devices ? steps[index].instruction : "Connect a gamepad.", 72);

  const std::string progress = has_devices ? std::format("{} of {}", index + 1, steps.size()) : "";
  const glm::vec2 line = below.corner + glm::vec2{0, 8};
  const float progress_width =
      canvas.text({below.right(), line.y}, progress, {Font::body, colour::quiet, Align::right});
  canvas.text(line, canvas.fitted(recorder_.get_mapping().name, Font::body, below.size.x - progress_width - 16),
              {.colour = colour::goal});
  draw_bar(canvas, line + glm::vec2{0, 16}, {below.size.x, 2},
           static_cast<float>(index) / static_cast<float>(steps.size()), colour::friendly);

  const glm::vec2 foot{below.corner.x, below.bottom() - 10};
  canvas.text(foot, index == 0 ? "Esc, or waiting, cancels." : "Space, or waiting, skips this one. Esc cancels.",
              {.colour = colour::quiet});
  canvas.text({below.right(), foot.y}, std::format("{:.0f}", std::ceil(seconds_left_)),
              {Font::figure, colour::friendly, Align::right});
}

bool MappingDialog::run(MenuFrame& frame, const Hardware& hardware) {
  // Only keys are read here, since the gamepad's present mapping may be wrong.
  const auto is_pressed = [&](input::Control key) { return frame.actions.frame().pressed[index_of(key)]; };
  const std::size_t previous_index = recorder_.get_step_index();
  const std::string& guid = recorder_.get_mapping().guid;
  const bool is_unplugged =
      !guid.empty() && !std::ranges::contains(hardware.controllers, guid, &input::JoystickState::guid);
  seconds_left_ -= frame.seconds;
  if (is_pressed(input::Control::escape) || is_unplugged || (guid.empty() && seconds_left_ <= 0)) {
    frame.sound = sound::Tick::back;
    return false;
  }

  recorder_.update(hardware.controllers);
  if (is_pressed(input::Control::space) || seconds_left_ <= 0) recorder_.skip_step();
  if (recorder_.get_step_index() != previous_index) {
    seconds_left_ = step_timeout_seconds;
    frame.sound = sound::Tick::confirm;
  }
  if (recorder_.is_complete()) {
    hardware.save_gamepad_mapping(recorder_.get_mapping());
    return false;
  }
  draw(frame, !hardware.controllers.empty());
  return true;
}

}  // namespace myriad::ui
