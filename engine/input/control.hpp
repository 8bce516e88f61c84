#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

namespace myriad::input {

/// Anything that can be pushed, by an amount from 0 to 1: a key, a button, a trigger, or a stick in one direction.
/// Keys are positions on a US keyboard and have GLFW's numbers, so those without a name here are valid too.
enum class Control : std::uint16_t {
  space = ' ',
  escape = 256,
  enter,
  tab,
  backspace,
  insert,
  delete_key,
  right,
  left,
  down,
  up,
  caps_lock = 280,
  f1 = 290,
  f25 = 314,
  keypad_0 = 320,
  left_shift = 340,
  left_control,
  last_key = 348,

  mouse_left,
  mouse_right,
  mouse_middle,
  last_mouse_button = mouse_left + 7,
  scroll_up,
  scroll_down,

  pad_a,
  pad_b,
  pad_x,
  pad_y,
  left_bumper,
  right_bumper,
  pad_back,
  pad_start,
  pad_guide,
  left_stick_click,
  right_stick_click,
  dpad_up,
  dpad_right,
  dpad_down,
  dpad_left,

  left_stick_left,
  left_stick_right,
  left_stick_up,
  left_stick_down,
  right_stick_left,
  right_stick_right,
  right_stick_up,
  right_stick_down,
  left_trigger,
  right_trigger,

  /// See joystick_button, joystick_hat and joystick_axis.
  first_joystick,
};

constexpr std::size_t index_of(Control control) { return static_cast<std::size_t>(control); }

constexpr Control nth_after(Control first, std::size_t steps) { return static_cast<Control>(index_of(first) + steps); }

/// Takes a capital letter, a digit or a punctuation mark that needs no Shift.
constexpr Control key(char symbol) { return static_cast<Control>(symbol); }
constexpr Control function_key(std::size_t number) { return nth_after(Control::f1, number - 1); }

// Joysticks are the sticks, throttles and pedals that have no gamepad's layout. All of these count from 0.
inline constexpr std::size_t joystick_count = 4;
inline constexpr std::size_t joystick_buttons = 128;
inline constexpr std::size_t joystick_hats = 4;
inline constexpr std::size_t joystick_axes = 16;
inline constexpr std::size_t controls_per_joystick = joystick_buttons + 4 * joystick_hats + 2 * joystick_axes;
inline constexpr std::size_t control_count = index_of(Control::first_joystick) + joystick_count * controls_per_joystick;

enum class HatWay : std::uint8_t { up, right, down, left };

constexpr Control joystick_button(std::size_t joystick, std::size_t button) {
  return nth_after(Control::first_joystick, joystick * controls_per_joystick + button);
}
constexpr Control joystick_hat(std::size_t joystick, std::size_t hat, HatWay way) {
  return joystick_button(joystick, joystick_buttons + 4 * hat + static_cast<std::size_t>(way));
}
constexpr Control joystick_axis(std::size_t joystick, std::size_t axis, bool positive) {
  return nth_after(joystick_hat(joystick, joystick_hats, HatWay::up), 2 * axis + (positive ? 1 : 0));
}

enum class Device : std::uint8_t { keyboard_and_mouse, gamepad, joystick };

constexpr Device device_of(Control control) {
  if (control >= Control::first_joystick) return Device::joystick;
  return control >= Control::pad_a ? Device::gamepad : Device::keyboard_and_mouse;
}

/// Only for a joystick's control: which joystick it is on.
constexpr std::size_t joystick_of(Control control) {
  return (index_of(control) - index_of(Control::first_joystick)) / controls_per_joystick;
}

/// For one direction of a stick or an axis, the opposite one.
constexpr std::optional<Control> other_half(Control control) {
  const bool on_joystick = device_of(control) == Device::joystick;
  const Control first = on_joystick ? joystick_axis(joystick_of(control), 0, false) : Control::left_stick_left;
  if (control < first || (!on_joystick && control > Control::right_stick_down)) return std::nullopt;
  return nth_after(first, (index_of(control) - index_of(first)) ^ 1U);
}

/// Such an axis may be a lever, which stays wherever it was left.
constexpr bool is_joystick_axis(Control control) {
  return device_of(control) == Device::joystick && other_half(control).has_value();
}

}  // namespace myriad::input
