#include "engine/input/joystick.hpp"

#include <algorithm>
#include <cmath>

namespace myriad::input {

bool JoystickRoster::has_been_used(const JoystickState& stranger) {
  constexpr float least_travel = 0.25F;
  const auto before = std::ranges::find(first_seen_, stranger.name, &JoystickState::name);
  if (before == first_seen_.end()) {
    first_seen_.push_back(stranger);
    return false;
  }
  if (!axes_count) before->axes = stranger.axes;
  const auto is_near = [](float now, float then) { return std::abs(now - then) < least_travel; };
  return stranger.buttons != before->buttons || stranger.hats != before->hats ||
         !std::ranges::equal(stranger.axes, before->axes, is_near);
}

std::array<const JoystickState*, joystick_count> JoystickRoster::number(std::span<const JoystickState> plugged_in) {
  std::array<const JoystickState*, joystick_count> numbered{};
  const auto seat = [&](const JoystickState& joystick, const std::string& as) {
    for (std::size_t number = 0; number < joystick_count; ++number) {
      if (numbered[number] != nullptr || names[number] != as) continue;
      numbered[number] = &joystick;
      names[number] = joystick.name;
      return true;
    }
    return false;
  };
  // Twins have one name, and take their numbers in the order of their sockets.
  const auto is_wanted = [&](const JoystickState& joystick) {
    return std::ranges::any_of(plugged_in, [&](const JoystickState& twin) {
      return twin.name == joystick.name && (std::ranges::contains(names, twin.name) || has_been_used(twin));
    });
  };
  for (const JoystickState& joystick : plugged_in) {
    if (!seat(joystick, joystick.name) && is_wanted(joystick)) seat(joystick, "");
  }
  return numbered;
}

}  // namespace myriad::input
