#include "engine/input/names.hpp"

#include <algorithm>
#include <format>
#include <span>

#include "engine/core/text.hpp"

namespace myriad::input {
namespace {

using namespace std::string_view_literals;

/// Controls with consecutive numbers.
struct Run {
  Control first;
  std::span<const std::string_view> names;
};

constexpr std::array space{"Space"sv};
constexpr std::array world_keys{"World 1"sv, "World 2"sv};
constexpr std::array editing_keys{"Esc"sv,  "Enter"sv, "Tab"sv, "Backspace"sv, "Insert"sv,    "Delete"sv, "Right"sv,
                                  "Left"sv, "Down"sv,  "Up"sv,  "Page Up"sv,   "Page Down"sv, "Home"sv,   "End"sv};
constexpr std::array lock_keys{"Caps Lock"sv, "Scroll Lock"sv, "Num Lock"sv, "Print Screen"sv, "Pause"sv};
constexpr std::array keypad_signs{"Num ."sv, "Num /"sv, "Num *"sv, "Num -"sv, "Num +"sv, "Num Enter"sv, "Num ="sv};
constexpr std::array modifiers{"Left Shift"sv, "Left Ctrl"sv, "Left Alt"sv,    "Left Super"sv, "Right Shift"sv,
                               "Right Ctrl"sv, "Right Alt"sv, "Right Super"sv, "Menu"sv};
constexpr std::array mouse{"Left button"sv, "Right button"sv, "Middle button"sv, "Mouse 4"sv,   "Mouse 5"sv,
                           "Mouse 6"sv,     "Mouse 7"sv,      "Mouse 8"sv,       "Scroll up"sv, "Scroll down"sv};
constexpr std::array pad_buttons{"A"sv,    "B"sv,     "X"sv,     "Y"sv,  "LB"sv, "RB"sv,
                                 "Back"sv, "Start"sv, "Guide"sv, "L3"sv, "R3"sv};
constexpr std::array dpad{"D-pad up"sv, "D-pad right"sv, "D-pad down"sv, "D-pad left"sv};
constexpr std::array sticks{"Left stick left"sv,  "Left stick right"sv,  "Left stick up"sv,  "Left stick down"sv,
                            "Right stick left"sv, "Right stick right"sv, "Right stick up"sv, "Right stick down"sv};
constexpr std::array triggers{"LT"sv, "RT"sv};

constexpr auto runs = std::to_array<Run>({
    {Control::space, space},
    {static_cast<Control>(161), world_keys},
    {Control::escape, editing_keys},
    {Control::caps_lock, lock_keys},
    {nth_after(Control::keypad_0, 10), keypad_signs},
    {Control::left_shift, modifiers},
    {Control::mouse_left, mouse},
    {Control::pad_a, pad_buttons},
    {Control::dpad_up, dpad},
    {Control::left_stick_left, sticks},
    {Control::left_trigger, triggers},
});

constexpr std::string_view typing_keys = "',-./0123456789;=ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]`";

std::size_t steps(Control from, Control to) { return index_of(to) - index_of(from); }

std::string joystick_part(Control control) {
  constexpr std::array ways{"up", "right", "down", "left"};
  const std::size_t joystick = joystick_of(control);
  if (const Control first = joystick_axis(joystick, 0, false); control >= first) {
    return std::format("axis {}{}", steps(first, control) / 2 + 1, "-+"[steps(first, control) % 2]);
  }
  if (const Control first = joystick_hat(joystick, 0, HatWay::up); control >= first) {
    return std::format("hat {} {}", steps(first, control) / 4 + 1, ways[steps(first, control) % 4]);
  }
  return std::format("button {}", steps(joystick_button(joystick, 0), control) + 1);
}

/// Without the name of its device.
std::string part_name(Control control) {
  if (device_of(control) == Device::joystick) return joystick_part(control);
  for (const auto& [first, names] : runs) {
    if (control >= first && steps(first, control) < names.size()) return std::string(names[steps(first, control)]);
  }
  if (control >= Control::f1 && control <= Control::f25) return std::format("F{}", steps(Control::f1, control) + 1);
  if (steps(Control::keypad_0, control) < 10) return std::format("Num {}", steps(Control::keypad_0, control));
  const auto symbol = static_cast<char>(control);
  return control <= key('`') && typing_keys.find(symbol) != std::string_view::npos ? std::string{symbol} : "";
}

}  // namespace

std::string stored_name(Control control) {
  // Commas part the names in a list.
  if (control == key(',')) return "Comma";
  switch (device_of(control)) {
    case Device::gamepad:
      return "Pad " + part_name(control);
    case Device::joystick:
      return std::format("Joystick {} {}", joystick_of(control) + 1, part_name(control));
    default:
      return part_name(control);
  }
}

std::optional<Control> control_named(std::string_view name) {
  static const auto names = [] {
    std::array<std::string, control_count> all;
    for (std::size_t index = 0; index < control_count; ++index) {
      all[index] = lower_case(stored_name(static_cast<Control>(index)));
    }
    return all;
  }();
  const auto* found = std::ranges::find(names, lower_case(name));
  if (name.empty() || found == names.end()) return std::nullopt;
  return static_cast<Control>(found - names.begin());
}

std::string label_of(Control control, const KeyLabels* key_labels) {
  if (control == Control::left_shift) return "Shift";
  if (control == Control::left_control) return "Ctrl";
  if (device_of(control) == Device::joystick)
    return std::format("J{} {}", joystick_of(control) + 1, part_name(control));
  // Every layout has the digits printed on these, even where they need Shift.
  const bool digit = control >= key('0') && control <= key('9');
  if (key_labels != nullptr && control < Control::escape && !digit && !(*key_labels)[index_of(control)].empty()) {
    return (*key_labels)[index_of(control)];
  }
  return part_name(control);
}

std::string whole_label_of(Control control, const KeyLabels* key_labels) {
  std::string label = label_of(control, key_labels);
  if (is_joystick_axis(control)) return label.substr(0, label.size() - 1);
  if (control < Control::scroll_up) return label;
  for (const std::string_view way : {" up", " right", " down", " left"}) {
    if (label.ends_with(way)) label.resize(label.size() - way.size());
  }
  return label;
}

}  // namespace myriad::input
