#include "engine/platform/devices.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <bit>

#include "engine/core/toml_text.hpp"

namespace myriad::platform {
namespace {

static_assert(GLFW_HAT_UP == 1 && GLFW_HAT_RIGHT == 2 && GLFW_HAT_DOWN == 4 && GLFW_HAT_LEFT == 8);

/// In SDL's format a trigger on "-a2" is pulled at -1. GLFW takes it to be pulled at 0 unless it is inverted.
std::string format_for_glfw(input::GamepadMapping mapping) {
  for (auto& [control, source] : mapping.sources) {
    if (!control.ends_with("trigger") || !source.starts_with('-')) continue;
    source.ends_with('~') ? source.pop_back() : source.push_back('~');
  }
  return format_mapping(mapping);
}

template <class Value>
std::vector<Value> copy_of(const Value* (*read)(int, int*), int port) {
  int count = 0;
  const Value* values = read(port, &count);
  return {values, values + count};
}

}  // namespace

void ControllerReader::add_mappings(const std::vector<input::GamepadMapping>& mappings) {
  mappings_.append_range(mappings);
  known_guids_.clear();
}

void ControllerReader::select_mapping(int port, const std::string& guid) {
  // GLFW refuses a mapping that names a control which the device lacks.
  const auto try_mapping = [&](const std::optional<input::GamepadMapping>& mapping) {
    if (mapping) glfwUpdateGamepadMappings(format_for_glfw(*mapping).c_str());
    return glfwJoystickIsGamepad(port) == GLFW_TRUE;
  };
  if (try_mapping(find_mapping(mappings_, guid)) || try_mapping(find_mapping_of_other_version(mappings_, guid))) return;
  evdev_.scan();
  try_mapping(find_mapping(evdev_.get_derived_mappings(), guid));
}

Controllers ControllerReader::read() {
  Controllers found;
  for (int port = GLFW_JOYSTICK_1; port <= GLFW_JOYSTICK_LAST; ++port) {
    std::optional<input::GamepadState>& gamepad = found.gamepads.emplace_back();
    // Any of these calls may find the device unplugged, which frees the strings of the one before.
    const auto read_string = [&](const char* (*get)(int)) {
      const char* text = get(port);
      return std::string(text != nullptr ? text : "");
    };
    const std::string guid = read_string(glfwGetJoystickGUID);
    if (guid.empty()) continue;
    if (known_guids_.insert(guid).second) select_mapping(port, guid);

    const std::string name = escape_invalid_utf8(read_string(glfwGetJoystickName));
    found.devices.push_back({name.empty() ? "Joystick" : name, copy_of(glfwGetJoystickAxes, port),
                             copy_of(glfwGetJoystickButtons, port), copy_of(glfwGetJoystickHats, port), guid});
    if (GLFWgamepadstate state{}; glfwGetGamepadState(port, &state) == GLFW_TRUE) {
      gamepad = std::bit_cast<input::GamepadState>(state);
    } else {
      found.joysticks.push_back(found.devices.back());
    }
  }
  for (input::JoystickState& device : evdev_.read_buttonless_devices()) {
    // From 3.3.9 on, GLFW lists these itself.
    if (!std::ranges::contains(found.devices, device.guid, &input::JoystickState::guid))
      found.joysticks.push_back(std::move(device));
  }
  return found;
}

void read_key_labels(input::KeyLabels& labels) {
  for (int key = GLFW_KEY_APOSTROPHE; key <= GLFW_KEY_WORLD_2; ++key) {
    // GLFW 3.3 takes the scancode of a key that the keyboard lacks for an error.
    const bool exists = !input::stored_name(static_cast<input::Control>(key)).empty() && glfwGetKeyScancode(key) > 0;
    const char* label = exists ? glfwGetKeyName(key, 0) : nullptr;
    labels[key] = label != nullptr ? label : "";
  }
}

}  // namespace myriad::platform
