#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "engine/input/actions.hpp"
#include "game/settings/action.hpp"

namespace myriad::settings {

/// The device of each place that an action has for a control.
inline constexpr std::array slot_devices{input::Device::keyboard_and_mouse, input::Device::keyboard_and_mouse,
                                         input::Device::gamepad, input::Device::joystick};
using Slots = std::array<std::optional<input::Control>, slot_devices.size()>;

/// The controls that the player has chosen for each action. The fixed ones come on top.
class Bindings {
 public:
  /// The defaults.
  Bindings();

  const Slots& of(Action action) const { return slots_[std::to_underlying(action)]; }
  /// `control` is of the slot's device, and not reserved. Half of an axis takes the other half to the opposite action.
  void bind(Action action, std::size_t slot, std::optional<input::Control> control);

  /// As the settings file lists them: "W, Pad Left stick up".
  std::string text_of(Action action) const;
  /// Throws an Error that says what is wrong with the list, and then changes nothing.
  void parse(Action action, std::string_view list);

  /// The other actions that a control of this one sets off at the same time.
  std::vector<Action> conflicts(Action action, input::Control control) const;
  /// With the fixed ones, for input::Actions.
  std::vector<input::Binding<Action>> listed() const;

  bool operator==(const Bindings&) const = default;

 private:
  std::array<Slots, action_count> slots_;
};

std::span<const input::Binding<Action>> default_bindings();
std::span<const input::Binding<Action>> fixed_bindings();

/// The action for which `control` is fixed, if that keeps it from being bound to `action`.
std::optional<Action> reserved_by(Action action, input::Control control);

}  // namespace myriad::settings
