#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace myriad {

/// The parent of the running program's directory.
std::filesystem::path get_install_prefix();

/// The folder with assets/, shaders/ and fonts/: ../share/myriad from the running program.
std::filesystem::path data_directory();

/// Throws an Error that names the file and the cause.
std::string read_file(const std::filesystem::path& path);

/// What is in a folder, sorted, without the hidden files that editors and archivers leave. Empty if it is no folder.
std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder);

/// A path that was written on any system, with either slash, in its simplest form.
std::filesystem::path portable_path(std::string_view text);

/// Whether a path from portable_path is absolute, on any system, or climbs out of the folder that it starts in.
bool leads_out(const std::filesystem::path& path);

/// Throws an Error unless `file`, with all links followed, is a plain file in or below `folder`.
void check_inside(const std::filesystem::path& folder, const std::filesystem::path& file);

}  // namespace myriad
