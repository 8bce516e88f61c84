// Gamepad layouts in the text format of SDL's gamecontrollerdb.txt, which GLFW reads too.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/faults.hpp"

namespace myriad::input {

struct GamepadMapping {
  /// 32 lower-case hexadecimal digits: the bus, the vendor, the product and the firmware version.
  std::string guid;
  std::string name;
  /// From a gamepad's control to the device's, such as "leftx" to "a0" and "dpup" to "h0.1".
  std::map<std::string, std::string> sources;

  bool operator==(const GamepadMapping&) const = default;
};

/// One line, without its line break.
std::string format_mapping(const GamepadMapping& mapping);

/// The mappings of `text` that are for this platform, without the fields that GLFW cannot apply. An invalid line is
/// skipped, and added to `errors` with `source_name` and its line number.
std::vector<GamepadMapping> parse_mappings(std::string_view text, std::string_view source_name, Faults& errors);

/// The last of `mappings` that has this GUID.
std::optional<GamepadMapping> find_mapping(const std::vector<GamepadMapping>& mappings, std::string_view guid);

/// The mapping for the nearest firmware version of the same device, preferring an earlier version, with `guid` in place
/// of its own.
std::optional<GamepadMapping> find_mapping_of_other_version(const std::vector<GamepadMapping>& mappings,
                                                            std::string_view guid);

}  // namespace myriad::input
