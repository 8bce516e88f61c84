// What a program that writes its own TOML files needs besides a parser.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace myriad {

/// The top-level `version` of `file`, found line by line in its first 64 KiB. It works whatever the syntax, the
/// encoding and the size of the rest, so that a file from a later release is never mistaken for a damaged one.
std::optional<double> find_format_version(const std::filesystem::path& file);

/// `text` as a TOML string, which also serves as a key.
std::string quote_toml_string(std::string_view text);

/// TOML holds only UTF-8, and a file's or a device's name may be any bytes. In a name that is not UTF-8, this replaces
/// each byte above 0x7F with a slash and two hexadecimal digits. No file name has a slash, so no two names collide.
std::string escape_invalid_utf8(std::string_view name);
std::string unescape_invalid_utf8(std::string_view name);

}  // namespace myriad
