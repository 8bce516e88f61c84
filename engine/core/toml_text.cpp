#include "engine/core/toml_text.hpp"

#include <toml++/toml.h>

#include <charconv>
#include <format>
#include <fstream>
#include <ranges>
#include <sstream>

namespace myriad {
namespace {

/// Empty if `line` is not valid TOML.
toml::table parse_toml_line(std::string_view line) try { return toml::parse(line); } catch (const toml::parse_error&) {
  return {};
}

}  // namespace

std::optional<double> find_format_version(const std::filesystem::path& file) {
  std::string head(std::size_t{64} << 10U, '\n');
  std::ifstream(file, std::ios::binary).read(head.data(), std::ssize(head));
  for (const auto characters : std::views::split(head, '\n')) {
    const std::string_view line(characters);
    if (line.starts_with('[')) break;
    if (!line.contains("version")) continue;
    const toml::table table = parse_toml_line(line.substr(0, line.find_first_of("#\r")));
    if (const auto version = table["version"].value<double>()) return version;
  }
  return std::nullopt;
}

std::string quote_toml_string(std::string_view text) {
  std::ostringstream quoted;
  quoted << toml::toml_formatter(toml::value<std::string>(text), toml::format_flags::allow_unicode_strings);
  return quoted.str();
}

std::string escape_invalid_utf8(std::string_view name) {
  if (parse_toml_line("name = " + quote_toml_string(name))["name"].value<std::string_view>() == name) {
    return std::string(name);
  }
  std::string escaped;
  for (const unsigned char byte : name) {
    escaped += byte < 0x80 ? std::string(1, static_cast<char>(byte)) : std::format("/{:02X}", byte);
  }
  return escaped;
}

std::string unescape_invalid_utf8(std::string_view name) {
  std::string bytes;
  while (!name.empty()) {
    unsigned char byte = 0;
    if (name.front() == '/' && name.size() >= 3) std::from_chars(&name[1], &name[1] + 2, byte, 16);
    bytes += byte < 0x80 ? name.front() : static_cast<char>(byte);
    name.remove_prefix(byte < 0x80 ? 1 : 3);
  }
  return bytes;
}

}  // namespace myriad
