// gamecontrollerdb.txt, beside settings.toml: the player's own gamepad mappings.
#pragma once

#include <filesystem>
#include <optional>

#include "engine/input/gamepad_mapping.hpp"

namespace myriad::settings {

/// In rising precedence: the game's database, SDL_GAMECONTROLLERCONFIG, and the file in `config_directory`.
std::vector<input::GamepadMapping> load_gamepad_mappings(const std::optional<std::filesystem::path>& config_directory,
                                                         Faults& errors);

/// Appends `mapping` to the file, where it overrides any earlier line for its device. Throws an Error on failure.
void save_gamepad_mapping(const std::optional<std::filesystem::path>& config_directory,
                          const input::GamepadMapping& mapping);

}  // namespace myriad::settings
