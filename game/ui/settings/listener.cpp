#include "game/ui/settings/listener.hpp"

#include <cmath>
#include <format>
#include <utility>

#include "game/settings/action_table.hpp"
#include "game/ui/menu/page.hpp"

namespace myriad::ui {

using input::Control;
using input::Device;

std::optional<Control> Listener::control_used(const input::Frame& input) const {
  float farthest = 0.4F;
  std::optional<Control> moved;
  for (std::size_t index = 0; index < input::control_count; ++index) {
    const auto control = static_cast<Control>(index);
    if (device_of(control) != device()) continue;
    if (!is_joystick_axis(control)) {
      if (input.pressed[index]) return control;
      continue;
    }
    const std::size_t other = index_of(*other_half(control));
    const float travel = (input.amounts[index] - input.amounts[other]) - (at_rest_[index] - at_rest_[other]);
    if (travel > farthest) {
      farthest = travel;
      moved = control;
    }
  }
  return moved;
}

void Listener::draw(const MenuFrame& frame) const {
  // In the order of Device.
  constexpr std::array requests{"Press a key or a mouse button, or turn the wheel.",
                                "Press a button or a trigger of the gamepad, or push a stick.",
                                "Press a button or a hat of the joystick, or move an axis well over."};
  const Canvas& canvas = frame.canvas;
  const Area below = draw_dialog(canvas, facts_of(wanted_.action).label, requests[std::to_underlying(device())], 60);
  canvas.text(below.corner + glm::vec2{0, 8}, canvas.fitted(remark_, Font::body, below.size.x),
              {.colour = colour::goal});
  const glm::vec2 foot{below.corner.x, below.bottom() - 10};
  const float caps = draw_caps(canvas, foot, frame.actions, {{Action::pause}}, Align::left);
  canvas.text(foot + glm::vec2{caps + 4, 0}, "Cancel", {.colour = colour::quiet});
  canvas.text({below.right(), foot.y}, std::format("{:.0f}", std::ceil(seconds_left_)),
              {Font::figure, colour::friendly, Align::right});
}

bool Listener::run(MenuFrame& frame, settings::Settings& settings) {
  const input::Frame& input = frame.actions.frame();
  if (joysticks_ != settings.joysticks) {
    // A new joystick's axes have only now been read.
    *this = Listener(wanted_, input, settings);
    remark_ = "A new joystick. Now use that control again.";
  }
  seconds_left_ -= frame.seconds;
  const auto pressed = [&](Control control) { return input.pressed[index_of(control)]; };
  if (seconds_left_ <= 0 || input.interrupted || pressed(Control::escape) || pressed(Control::pad_start) ||
      (pressed(Control::mouse_left) && device() != Device::keyboard_and_mouse) ||
      (pressed(Control::pad_b) && device() != Device::gamepad)) {
    frame.sound = sound::Tick::back;
    return false;
  }
  if (const auto control = control_used(input)) {
    const auto owner = settings::reserved_by(wanted_.action, *control);
    frame.sound = owner ? sound::Tick::back : sound::Tick::confirm;
    if (!owner) {
      settings.bindings.bind(wanted_.action, wanted_.slot, control);
      return false;
    }
    remark_ = std::format("{} is kept for the menus. Try another.", label_of(*control, input.key_labels));
  }
  draw(frame);
  return true;
}

}  // namespace myriad::ui
