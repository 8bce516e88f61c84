// For the inside of engine/core only: whoever includes this links toml++.
#pragma once

#include <toml++/toml.h>

#include <filesystem>
#include <string>
#include <vector>

#include "engine/core/layers.hpp"

namespace myriad {

/// "file:line: cause"
std::string located(const toml::source_region& where, std::string_view cause);

/// Throws an Error that names the file, the line and the cause.
toml::table parse_toml_file(const std::filesystem::path& path);

/// The files from which `file` takes its keys, from the top down, without `based_on` and `replace`.
std::vector<toml::table> parse_layered(const Layers& layers, const std::string& file);

}  // namespace myriad
