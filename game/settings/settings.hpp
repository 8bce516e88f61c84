#pragma once

#include <cstdint>

#include "engine/input/joystick.hpp"
#include "game/settings/bindings.hpp"

namespace myriad::settings {

enum class Quality : std::uint8_t { automatic, low, medium, high };
inline constexpr std::array<std::string_view, 4> quality_names{"auto", "low", "medium", "high"};

/// What the player has chosen. A member's name is its key in the file, and docs/settings.md describes each.
struct Settings {
  bool fullscreen = false;
  /// From 1, which is the main one.
  int monitor = 1;

  bool vsync = true;
  /// In frames a second. 0: none.
  int frame_cap = 0;
  Quality quality = Quality::automatic;
  float render_scale = 1;
  /// Vertical, in degrees.
  float field_of_view = 60;
  float interface_scale = 1;

  float master_volume = 1;
  float effects_volume = 1;
  float music_volume = 1;
  float interface_volume = 1;
  bool hrtf = false;

  float shake = 1;
  bool flashes = true;
  bool speed_effects = true;

  float mouse_sensitivity = 1;
  bool mouse_invert = false;
  /// Also of keys that aim.
  float stick_sensitivity = 1;
  bool stick_invert = false;
  float gamepad_dead_zone = input::StickResponse{}.dead_zone;
  float gamepad_curve = input::StickResponse{}.exponent;
  float joystick_dead_zone = 0.08F;
  float joystick_curve = 1.4F;

  input::JoystickNames joysticks;
  Bindings bindings;

  /// As the player last left the window. 0: chosen to suit the monitor.
  int window_width = 0;
  int window_height = 0;
  bool window_maximized = false;

  bool operator==(const Settings&) const = default;

  input::StickResponse gamepad_response() const { return {.dead_zone = gamepad_dead_zone, .exponent = gamepad_curve}; }
  input::StickResponse joystick_response() const {
    return {.dead_zone = joystick_dead_zone, .exponent = joystick_curve};
  }
};

inline const Settings& defaults() {
  static const Settings settings;
  return settings;
}

struct Limits {
  double low;
  double high;
};

namespace limits {
inline constexpr Limits share{0, 1};
inline constexpr Limits window_side{160, 8192};
inline constexpr Limits render_scale{0.25, 2};
inline constexpr Limits field_of_view{40, 100};
inline constexpr Limits interface_scale{0.7, 1.5};
inline constexpr Limits sensitivity{0.05, 20};
inline constexpr Limits dead_zone{0, 0.6};
inline constexpr Limits curve{1, 3};
}  // namespace limits

}  // namespace myriad::settings
