// For programs only: whoever includes this links CLI11.
#pragma once

#include <CLI/CLI.hpp>

namespace myriad {

/// Strips an integer's leading zeros, which CLI11 would take for an octal prefix.
inline const CLI::Validator decimal_integer(
    [](std::string& text) {
      const std::size_t first = std::min(text.find_first_not_of(" \t+-"), text.size());
      while (text[first] == '0' && text[first + 1] >= '0' && text[first + 1] <= '9') text.erase(first, 1);
      return std::string();
    },
    "");

/// Applies decimal_integer to every option whose type name says that it is an integer.
/// False if the user asked for help, which has then been printed. A bad flag throws, with a one-line message.
inline bool parse_command_line(CLI::App& app, int argc, const char* const* argv) {
  const auto is_integer = [](const CLI::Option* option) { return option->get_type_name().contains("INT"); };
  for (CLI::Option* option : app.get_options(is_integer)) option->transform(decimal_integer);
  try {
    app.parse(argc, argv);
    return true;
  } catch (const CLI::Success& request) {
    app.exit(request);
    return false;
  }
}

}  // namespace myriad
