// Reads what GLFW has no callbacks for. Needs a Window.
#pragma once

#include <set>
#include <vector>

#include "engine/input/latch.hpp"
#include "engine/platform/evdev.hpp"

namespace myriad::platform {

struct Controllers {
  /// One for each port.
  std::vector<std::optional<input::GamepadState>> gamepads;
  /// The devices that have no gamepad mapping.
  std::vector<input::JoystickState> joysticks;
  /// The raw state of gamepads and joysticks alike.
  std::vector<input::JoystickState> devices;
};

class ControllerReader {
 public:
  /// These take precedence over GLFW's own mappings, and over those added before.
  void add_mappings(const std::vector<input::GamepadMapping>& mappings);

  Controllers read();

 private:
  /// Gives GLFW the best mapping for a device that has just been connected, if there is one.
  void select_mapping(int port, const std::string& guid);

  std::vector<input::GamepadMapping> mappings_;
  /// The GUIDs for which select_mapping has run with the current `mappings_`.
  std::set<std::string> known_guids_;
  EvdevDevices evdev_;
};

/// Of the layout that is in use now.
void read_key_labels(input::KeyLabels& labels);

}  // namespace myriad::platform
