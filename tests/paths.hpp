#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace myriad {

/// The absolute path of a file in this checkout.
std::filesystem::path get_source_path(std::string_view relative_path);

/// The absolute path of a program in this build.
std::string get_program_path(std::string_view name);

}  // namespace myriad
