#pragma once

#include <filesystem>
#include <optional>

namespace myriad {

// Neither folder need exist yet. There is none for a user who has no home.

/// For settings: $XDG_CONFIG_HOME/myriad, or else ~/.config/myriad.
std::optional<std::filesystem::path> user_config_folder();
/// For progress, mods and pictures: $XDG_DATA_HOME/myriad, or else ~/.local/share/myriad.
std::optional<std::filesystem::path> user_data_folder();

}  // namespace myriad
