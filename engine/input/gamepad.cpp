#include "engine/input/gamepad.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <numbers>
#include <ranges>

namespace myriad::input {

std::optional<GamepadState> GamepadPicker::pick(std::span<const std::optional<GamepadState>> ports) {
  constexpr std::size_t first_trigger = 4;
  has_trigger_.resize(ports.size());
  for (auto [state, has_trigger] : std::views::zip(ports, has_trigger_)) {
    for (const std::size_t side : {0, 1})
      has_trigger[side] = state && (has_trigger[side] || state->axes[first_trigger + side] != 0);
  }
  if (port_ && !ports[*port_]) {
    port_.reset();
    return std::nullopt;
  }
  const auto is_pressed = [&](std::size_t port) { return std::ranges::max(ports[port]->buttons) != 0; };
  for (std::size_t port = 0; port < ports.size(); ++port) {
    if (ports[port] && (!port_ || (is_pressed(port) && !is_pressed(*port_)))) port_ = port;
  }
  if (!port_) return std::nullopt;
  GamepadState state = *ports[*port_];
  for (const std::size_t side : {0, 1}) {
    if (!has_trigger_[*port_][side]) state.axes[first_trigger + side] = -1;
  }
  return state;
}

glm::vec2 shaped(glm::vec2 stick, const StickResponse& response) {
  const float length = glm::length(stick);
  if (length <= response.dead_zone) return {0, 0};
  const float travel = std::min((length - response.dead_zone) / (response.full_at - response.dead_zone), 1.F);
  return stick * (std::pow(travel, response.exponent) / length);
}

std::optional<int> wheel_sector(glm::vec2 right_and_up, int sectors) {
  constexpr float least_push = 0.35F;
  if (glm::length(right_and_up) < least_push) return std::nullopt;
  const float turns = std::atan2(right_and_up.x, right_and_up.y) / (2 * std::numbers::pi_v<float>);
  return static_cast<int>(std::lround((turns + 1) * static_cast<float>(sectors))) % sectors;
}

}  // namespace myriad::input
