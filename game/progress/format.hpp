// progress.toml, which docs/playing.md describes.
#pragma once

#include <filesystem>

#include "game/progress/progress.hpp"

namespace myriad::progress {

/// Raise it with any change that an older game would not read, and go on reading every earlier version.
inline constexpr std::uint32_t format_version = 1;

/// Nothing if the file is from a newer version. Throws an Error that names the line and the cause if it is damaged.
std::optional<Progress> read_progress(const std::filesystem::path& file);

std::string to_toml(const Progress& progress);

}  // namespace myriad::progress
