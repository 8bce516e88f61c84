#pragma once

#include <algorithm>
#include <optional>
#include <span>

#include "engine/input/latch.hpp"

namespace myriad::input {

/// `Action` is the game's enumeration. An action may have many controls, and a control many actions.
template <class Action>
struct Binding {
  Action action;
  Control control;
};

/// A frame read through bindings, so that the game asks about actions and never about keys. Borrows both.
template <class Action>
class Actions {
 public:
  Actions(const Frame& frame, std::span<const Binding<Action>> bindings) : frame_(&frame), bindings_(bindings) {}

  bool held(Action action) const { return any_of(action, frame_->held); }
  bool pressed(Action action) const { return action == also_pressed_ || any_of(action, frame_->pressed); }

  /// For an action that was chosen some other way, as from a wheel.
  void press(Action action) { also_pressed_ = action; }

  /// From 0 to 1.
  float amount(Action action) const {
    float most = 0;
    for (const Binding<Action>& binding : bindings_) {
      if (binding.action == action) most = std::max(most, frame_->amounts[index_of(binding.control)]);
    }
    return most;
  }

  /// From -1 to 1.
  float axis(Action negative, Action positive) const { return amount(positive) - amount(negative); }

  /// The action's first control on the device in the player's hands. Beside a joystick, one hand is on the keyboard.
  std::optional<Control> control_for(Action action) const {
    const auto control = control_on(frame_->device, action);
    return control || frame_->device != Device::joystick ? control : control_on(Device::keyboard_and_mouse, action);
  }

  std::optional<Control> control_on(Device device, Action action) const {
    for (const Binding<Action>& binding : bindings_) {
      if (binding.action == action && device_of(binding.control) == device) return binding.control;
    }
    return std::nullopt;
  }

  const Frame& frame() const { return *frame_; }

 private:
  bool any_of(Action action, const std::bitset<control_count>& controls) const {
    return std::ranges::any_of(bindings_, [&](const Binding<Action>& binding) {
      return binding.action == action && controls[index_of(binding.control)];
    });
  }

  const Frame* frame_;
  std::span<const Binding<Action>> bindings_;
  std::optional<Action> also_pressed_;
};

}  // namespace myriad::input
