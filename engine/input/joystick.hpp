#pragma once

#include <array>
#include <span>
#include <string>
#include <vector>

#include "engine/input/control.hpp"

namespace myriad::input {

struct JoystickState {
  std::string name;
  /// From -1 to 1.
  std::vector<float> axes;
  /// Not 0 while down.
  std::vector<unsigned char> buttons;
  /// A bit for each HatWay.
  std::vector<unsigned char> hats;
  /// As in GamepadMapping.
  std::string guid;
};

/// Which device is joystick 1, which is 2 and so on. An empty name is a free number.
using JoystickNames = std::array<std::string, joystick_count>;

/// Numbers joysticks by their names, so that bindings find them in any socket and in any order.
/// A stranger gets a number only once it is used: some mice and lamps claim to be joysticks, with axes at full tilt.
class JoystickRoster {
 public:
  /// Points into `plugged_in`, and adds any stranger that has had a button pressed to `names`.
  std::array<const JoystickState*, joystick_count> number(std::span<const JoystickState> plugged_in);

  JoystickNames names;
  /// Moving an axis counts as use too, since pedals have no buttons. For while the player is choosing a control.
  bool axes_count = false;

 private:
  bool has_been_used(const JoystickState& stranger);

  std::vector<JoystickState> first_seen_;
};

}  // namespace myriad::input
