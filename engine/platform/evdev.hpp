// What Linux's event devices tell that GLFW 3.3.8 does not: the layout of a gamepad that no database lists, and the
// axes of a device without buttons, such as pedals. On other systems there are no such devices.
#pragma once

#include <chrono>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>

#include "engine/input/gamepad_mapping.hpp"
#include "engine/input/joystick.hpp"

struct libevdev;

namespace myriad::platform {

/// The mapping that the kernel's gamepad specification implies, with GLFW's numbering of buttons, axes and hats.
/// Nothing unless the device has face buttons and two sticks.
std::optional<input::GamepadMapping> derive_gamepad_mapping(const libevdev& device);

/// Nothing unless the device has axes and no buttons, and is no motion sensor.
std::optional<input::JoystickState> read_buttonless_device(const libevdev& device);

class EvdevDevices {
 public:
  /// Opens the devices that have appeared since the last scan.
  void scan();

  /// Of every gamepad that a scan has found.
  const std::vector<input::GamepadMapping>& get_derived_mappings() const { return derived_mappings_; }

  /// Scans once a second.
  std::vector<input::JoystickState> read_buttonless_devices();

 private:
  std::vector<input::GamepadMapping> derived_mappings_;
  std::vector<std::shared_ptr<libevdev>> buttonless_devices_;
  /// The inode of each node that has been opened. The kernel reuses a path for the next device.
  std::map<std::filesystem::path, std::uint64_t> inodes_;
  std::chrono::steady_clock::time_point next_scan_;
};

}  // namespace myriad::platform
