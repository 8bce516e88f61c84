#pragma once

#include <cstddef>
#include <cstdint>

namespace myriad::settings {

/// Everything that a player can do. Each screen reads its own, so screens may share controls.
/// A new one needs a row in action_table.cpp.
enum class Action : std::uint8_t {
  // Flying. The mouse aims too.
  aim_left,
  aim_right,
  aim_up,
  aim_down,
  faster,
  slower,
  roll_left,
  roll_right,
  boost,
  drift,
  guns,
  missile,
  flare,
  target_ahead,
  target_attacker,
  target_objective,
  power_engines,
  power_guns,
  power_shields,
  power_balanced,
  wing_attack,
  wing_cover,
  focus,
  look_back,
  cockpit_view,
  wheel,

  // Anywhere.
  tactical_view,
  pause,
  overlay,
  inspect,
  fullscreen,
  save_picture,
  reload_content,

  // Menus.
  up,
  down,
  left,
  right,
  confirm,
  back,
  click,
  previous_tab,
  next_tab,
  unbind,

  // A free camera, in the tactical view, rewind, the overlay and the hangar.
  drag,
  orbit_left,
  orbit_right,
  orbit_up,
  orbit_down,
  pan_left,
  pan_right,
  pan_forward,
  pan_back,
  zoom_in,
  zoom_out,
  select,

  // The tactical view, rewind and the overlay.
  take_controls,
  recall,
  play,
  step,
  earlier,
  later,
  play_faster,
  play_slower,
  next_camera,
  hide_interface,
  find_crowd,

  // The hangar.
  show_shapes,
  show_wrecked,
  next_detail,
};

inline constexpr std::size_t action_count = static_cast<std::size_t>(Action::next_detail) + 1;

}  // namespace myriad::settings
