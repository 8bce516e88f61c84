#pragma once

#include <span>

#include "engine/input/gamepad_mapping.hpp"
#include "game/settings/settings.hpp"
#include "game/ui/menu/row.hpp"

namespace myriad::ui {

/// What the settings are carried out on.
struct Hardware {
  /// The main one first.
  std::vector<std::string> monitors;
  /// What Quality::automatic means here.
  settings::Quality automatic_quality = settings::Quality::high;
  /// Every connected gamepad and joystick.
  std::span<const input::JoystickState> controllers;
  std::function<void(const input::GamepadMapping&)> save_gamepad_mapping;
};

// The rows borrow `settings`.
std::vector<Row> display_rows(settings::Settings& settings, const Hardware& hardware);
std::vector<Row> sound_rows(settings::Settings& settings);
std::vector<Row> comfort_rows(settings::Settings& settings);
std::vector<Row> steering_rows(settings::Settings& settings);

}  // namespace myriad::ui
