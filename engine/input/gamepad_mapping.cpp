#include "engine/input/gamepad_mapping.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <format>
#include <ranges>

#include "engine/core/error.hpp"
#include "engine/core/text.hpp"

namespace myriad::input {
namespace {

#if defined(_WIN32)
constexpr std::string_view platform_name = "Windows";
#elif defined(__APPLE__)
constexpr std::string_view platform_name = "Mac OS X";
#else
constexpr std::string_view platform_name = "Linux";
#endif

constexpr std::size_t guid_length = 32;
/// Offsets in a GUID's digits. Newer versions of SDL put a checksum of the name where GLFW has zeros.
constexpr std::size_t checksum_offset = 4;
constexpr std::size_t version_offset = 24;
/// Linux drivers set this bit of the version when they give a device another layout.
constexpr int driver_layout_bit = 0x8000;
/// GLFW refuses a longer name.
constexpr std::size_t max_mapping_name_length = 127;

constexpr auto gamepad_controls = std::to_array<std::string_view>(
    {"a",         "b",          "x",     "y",       "back",   "start",  "guide",       "leftshoulder", "rightshoulder",
     "leftstick", "rightstick", "dpup",  "dpright", "dpdown", "dpleft", "lefttrigger", "righttrigger", "leftx",
     "lefty",     "rightx",     "righty"});

std::vector<std::string_view> split_trimmed(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (const auto part : std::views::split(text, separator)) parts.push_back(trimmed(std::string_view(part)));
  return parts;
}

/// Such as "b3", "h0.4", "a2", "+a2" or "a2~".
bool is_valid_source(std::string_view source) {
  if (source.starts_with("+a") || source.starts_with("-a")) source.remove_prefix(1);
  if (source.starts_with('a') && source.ends_with('~')) source.remove_suffix(1);
  return source.size() > 1 && source.size() <= 5 && std::string_view("abh").contains(source.front()) &&
         source.starts_with('h') == source.contains('.') &&
         source.find_first_not_of("0123456789.", 1) == std::string_view::npos;
}

/// Nothing if the line is for another platform, or for a class of devices that only SDL knows.
std::optional<GamepadMapping> parse_mapping(std::string_view line) {
  const std::vector<std::string_view> fields = split_trimmed(line, ',');
  if (fields[0] == "xinput" || fields[0] == "default" || fields[0] == "hidapi") return std::nullopt;
  GamepadMapping mapping{.guid = lower_case(fields[0])};
  if (fields.size() < 3 || mapping.guid.size() != guid_length ||
      mapping.guid.find_first_not_of("0123456789abcdef") != std::string::npos) {
    throw Error("a mapping is a GUID of {} hexadecimal digits, a name and the controls, with commas between them",
                guid_length);
  }
  mapping.guid.replace(checksum_offset, 4, "0000");
  mapping.name = fields[1];

  std::string_view invalid_field;
  for (const std::string_view field : fields | std::views::drop(2)) {
    const std::vector<std::string_view> sides = split_trimmed(field, ':');
    if (sides.size() == 1) invalid_field = field;
    if (sides.size() < 2 || sides[1].empty()) continue;
    if (sides[0] == "platform" && sides[1] != platform_name) return std::nullopt;
    if (!std::ranges::contains(gamepad_controls, sides[0])) continue;
    if (!is_valid_source(sides[1])) invalid_field = field;
    mapping.sources[std::string(sides[0])] = sides[1];
  }
  if (!invalid_field.empty())
    throw Error("'{}' is not a control and its source, such as a:b0, leftx:a0 or dpup:h0.1", invalid_field);
  return mapping;
}

int get_firmware_version(std::string_view guid) {
  std::uint16_t little_endian = 0;
  std::from_chars(&guid[version_offset], &guid[version_offset + 4], little_endian, 16);
  return std::byteswap(little_endian);
}

}  // namespace

std::string format_mapping(const GamepadMapping& mapping) {
  std::string name = mapping.name.substr(0, max_mapping_name_length);
  std::ranges::replace_if(name, [](char character) { return std::string_view(",\r\n").contains(character); }, ' ');
  std::string line = std::format("{},{},", mapping.guid, name);
  for (const auto& [control, source] : mapping.sources) line += std::format("{}:{},", control, source);
  return std::format("{}platform:{},", line, platform_name);
}

std::vector<GamepadMapping> parse_mappings(std::string_view text, std::string_view source_name, Faults& errors) {
  constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
  if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
  std::vector<GamepadMapping> mappings;
  for (const auto& [index, line] : std::views::enumerate(split_trimmed(text, '\n'))) {
    if (line.empty() || line.starts_with('#')) continue;
    try {
      if (auto mapping = parse_mapping(line)) mappings.push_back(*std::move(mapping));
    } catch (const Error& error) {
      errors.add(std::format("{}:{}: {}", source_name, index + 1, error.what()));
    }
  }
  return mappings;
}

std::optional<GamepadMapping> find_mapping(const std::vector<GamepadMapping>& mappings, std::string_view guid) {
  const auto found = std::ranges::find_last(mappings, guid, &GamepadMapping::guid);
  return found.empty() ? std::nullopt : std::optional(found.front());
}

std::optional<GamepadMapping> find_mapping_of_other_version(const std::vector<GamepadMapping>& mappings,
                                                            std::string_view guid) {
  const int version = get_firmware_version(guid);
  const auto is_same_device = [&](const GamepadMapping& mapping) {
    return mapping.guid.starts_with(guid.substr(0, version_offset)) &&
           mapping.guid.ends_with(guid.substr(version_offset + 4)) &&
           (get_firmware_version(mapping.guid) & driver_layout_bit) == (version & driver_layout_bit);
  };
  auto candidates = mappings | std::views::reverse | std::views::filter(is_same_device);
  if (candidates.empty()) return std::nullopt;
  GamepadMapping nearest = *std::ranges::min_element(candidates, {}, [&](const GamepadMapping& mapping) {
    const int difference = get_firmware_version(mapping.guid) - version;
    return std::pair(difference > 0, std::abs(difference));
  });
  nearest.guid = guid;
  return nearest;
}

}  // namespace myriad::input
