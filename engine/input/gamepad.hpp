#pragma once

#include <array>
#include <glm/vec2.hpp>
#include <optional>
#include <span>
#include <vector>

namespace myriad::input {

/// Laid out as GLFWgamepadstate is.
struct GamepadState {
  /// In the order of Control, from pad_a. Not 0 while down.
  std::array<unsigned char, 15> buttons{};
  /// Left stick x and y, right stick x and y, left and right trigger. From -1 to 1, with y down; triggers rest at -1.
  std::array<float, 6> axes{0, 0, 0, 0, -1, -1};
};

/// Follows whichever of several gamepads was pressed last. GLFW reports exactly 0 for a trigger that a mapping
/// lacks, so a trigger counts as released until its gamepad has reported another value for it.
class GamepadPicker {
 public:
  /// Nothing if there is none, and also once when the one that it follows is unplugged.
  std::optional<GamepadState> pick(std::span<const std::optional<GamepadState>> ports);

 private:
  std::optional<std::size_t> port_;
  /// By port, and then left and right.
  std::vector<std::array<bool, 2>> has_trigger_;
};

struct StickResponse {
  /// Worn sticks rest up to a sixth of the way out.
  float dead_zone = 0.18F;
  /// Few sticks reach 1 in every direction.
  float full_at = 0.95F;
  /// Above 1, small movements are finer.
  float exponent = 1.8F;
};

/// Keeps the stick's direction. Its length rises from 0 at the dead zone's rim to 1, without a step.
glm::vec2 shaped(glm::vec2 stick, const StickResponse& response);

/// Which of a wheel's sectors a stick points at, clockwise from the one at the top. None unless it is pushed well out.
std::optional<int> wheel_sector(glm::vec2 right_and_up, int sectors);

}  // namespace myriad::input
