#include "engine/input/latch.hpp"

#include <algorithm>
#include <utility>

namespace myriad::input {
namespace {

// Apart, so that a trigger which trembles at one of them does not chatter.
constexpr float press_above = 0.4F;
constexpr float release_below = 0.25F;

}  // namespace

void Latch::set_responses(const StickResponse& gamepad, const StickResponse& joystick) {
  gamepad_response_ = gamepad;
  joystick_response_ = joystick;
}

void Latch::set(Control control, float amount) {
  const std::size_t index = index_of(control);
  if (amount < release_below) ignored_.reset(index);
  if (ignored_[index]) return;

  const bool was_held = frame_.held[index];
  frame_.amounts[index] = amount;
  frame_.held[index] = amount > (was_held ? release_below : press_above);
  if (!frame_.held[index] || was_held) return;

  if (device_of(control) == Device::joystick) {
    Plug& plug = joysticks_[joystick_of(control)];
    // Levers and switches are found wherever they were left, which is no press.
    if (plug == Plug::out) return;
    plug = Plug::in_use;
  }
  if (device_of(control) == Device::gamepad) gamepad_ = Plug::in_use;
  if (control == Control::mouse_left && !click_) click_ = frame_.cursor;
  frame_.pressed.set(index);
  frame_.device = device_of(control);
  // Without a window manager, keys may come back while the focus does not.
  if (frame_.device == Device::keyboard_and_mouse && control < Control::scroll_up) away_ = false;
}

void Latch::set_stick(Control left, glm::vec2 stick) {
  const glm::vec2 push = shaped(stick, gamepad_response_);
  const std::array amounts{-push.x, push.x, -push.y, push.y};
  for (std::size_t way = 0; way < amounts.size(); ++way) set(nth_after(left, way), std::max(amounts[way], 0.F));
}

void Latch::move_cursor(glm::dvec2 position) {
  // In doubles, since a captured cursor's position grows without bound.
  if (last_cursor_ && position != *last_cursor_) {
    frame_.mouse_motion += glm::vec2(position - *last_cursor_);
    frame_.device = Device::keyboard_and_mouse;
  }
  last_cursor_ = position;
  frame_.cursor = position;
}

void Latch::place_cursor(glm::dvec2 position) {
  last_cursor_.reset();
  frame_.cursor = position;
  frame_.mouse_motion = {0, 0};
}

void Latch::scroll(float notches) {
  frame_.scroll += notches;
  if (notches == 0) return;
  for (const bool down : {true, false}) set_button(notches > 0 ? Control::scroll_up : Control::scroll_down, down);
}

void Latch::set_plug(Plug& plug, bool plugged_in) {
  if (plugged_in) {
    plug = std::max(plug, Plug::idle);
  } else if (std::exchange(plug, Plug::out) == Plug::in_use) {
    frame_.interrupted = true;
    frame_.device = Device::keyboard_and_mouse;
  }
}

void Latch::set_gamepad(const std::optional<GamepadState>& state) {
  set_plug(gamepad_, state.has_value());
  const auto [buttons, axes] = state.value_or(GamepadState{});
  for (std::size_t button = 0; button < buttons.size(); ++button) {
    set_button(nth_after(Control::pad_a, button), buttons[button] != 0);
  }
  set_stick(Control::left_stick_left, {axes[0], axes[1]});
  set_stick(Control::right_stick_left, {axes[2], axes[3]});
  set(Control::left_trigger, shaped({(axes[4] + 1) / 2, 0}, {.exponent = 1}).x);
  set(Control::right_trigger, shaped({(axes[5] + 1) / 2, 0}, {.exponent = 1}).x);
}

void Latch::set_joystick(std::size_t joystick, const JoystickState* state) {
  const JoystickState at_rest;
  const auto& [name, axes, buttons, hats, guid] = state != nullptr ? *state : at_rest;
  for (std::size_t button = 0; button < joystick_buttons; ++button) {
    set_button(joystick_button(joystick, button), button < buttons.size() && buttons[button] != 0);
  }
  for (std::size_t hat = 0; hat < joystick_hats; ++hat) {
    for (const HatWay way : {HatWay::up, HatWay::right, HatWay::down, HatWay::left}) {
      set_button(joystick_hat(joystick, hat, way), hat < hats.size() && (hats[hat] >> static_cast<int>(way) & 1) != 0);
    }
  }
  for (std::size_t axis = 0; axis < joystick_axes; ++axis) {
    const float push = axis < axes.size() ? shaped({axes[axis], 0}, joystick_response_).x : 0;
    set(joystick_axis(joystick, axis, false), std::max(-push, 0.F));
    set(joystick_axis(joystick, axis, true), std::max(push, 0.F));
  }
  set_plug(joysticks_[joystick], state != nullptr);
}

void Latch::lose_focus() {
  // Their releases go to another window.
  for (std::size_t index = 0; index < index_of(Control::pad_a); ++index) set(static_cast<Control>(index), 0);
  frame_.interrupted = away_ = true;
  place_cursor(frame_.cursor);
}

void Latch::ignore_held() {
  for (std::size_t index = 0; index < control_count; ++index) {
    // A throttle that is left forward is meant to stay there.
    if (!frame_.held[index] || is_joystick_axis(static_cast<Control>(index))) continue;
    frame_.amounts[index] = 0;
    frame_.held.reset(index);
    ignored_.set(index);
  }
}

bool Latch::has_activity() const {
  // A joystick's switches and levers stay where they were left.
  const bool is_held = (frame_.held << (control_count - index_of(Control::first_joystick))).any();
  return is_held || frame_.pressed.any() || frame_.mouse_motion != glm::vec2{0} || frame_.scroll != 0 ||
         frame_.interrupted;
}

Frame Latch::take() {
  Frame taken = frame_;
  taken.interrupted = taken.interrupted || away_;
  for (std::size_t index = 0; index < control_count; ++index) {
    if (taken.pressed[index] && !taken.held[index]) taken.amounts[index] = 1;
  }
  taken.held |= taken.pressed;
  taken.cursor = std::exchange(click_, std::nullopt).value_or(taken.cursor);

  frame_.pressed.reset();
  frame_.mouse_motion = {0, 0};
  frame_.scroll = 0;
  frame_.interrupted = false;
  return taken;
}

}  // namespace myriad::input
