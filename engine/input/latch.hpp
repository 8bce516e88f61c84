#pragma once

#include <array>
#include <bitset>
#include <glm/vec2.hpp>
#include <optional>

#include "engine/input/control.hpp"
#include "engine/input/gamepad.hpp"
#include "engine/input/joystick.hpp"
#include "engine/input/names.hpp"

namespace myriad::input {

/// What the player did since the last frame.
struct Frame {
  /// A tap that is already over still counts as 1 for one frame.
  std::array<float, control_count> amounts{};
  std::bitset<control_count> held;
  std::bitset<control_count> pressed;
  /// In the mouse's own counts, with y down.
  glm::vec2 mouse_motion{0};
  /// In pixels from the top left. Meaningless while the mouse is captured.
  glm::vec2 cursor{0};
  /// Notches, away from the player.
  float scroll = 0;
  /// The one last touched, which prompts should name.
  Device device = Device::keyboard_and_mouse;
  /// The player cannot steer: for as long as the focus is lost, and for one frame when a device in use is unplugged.
  bool interrupted = false;
  /// Those of the keyboard's layout. Null for a US one.
  const KeyLabels* key_labels = nullptr;
};

/// Gathers the devices' events until a frame takes them, so that nothing is lost between frames however slow they are.
class Latch {
 public:
  void set_responses(const StickResponse& gamepad, const StickResponse& joystick);

  void set_button(Control control, bool down) { set(control, down ? 1 : 0); }
  void move_cursor(glm::dvec2 position);
  /// A jump and not a movement, as after capturing the mouse. So is the next position.
  void place_cursor(glm::dvec2 position);
  void scroll(float notches);
  /// Nothing if no gamepad is plugged in.
  void set_gamepad(const std::optional<GamepadState>& state);
  /// Null if that one is not plugged in.
  void set_joystick(std::size_t joystick, const JoystickState* state);

  void lose_focus();
  void regain_focus() { away_ = false; }
  bool has_focus() const { return !away_; }

  /// What is down now counts as up until it is pressed anew, so that the click which closes a menu fires no gun.
  void ignore_held();

  /// Whether the next frame would have any input from the player.
  bool has_activity() const;

  Frame take();

 private:
  /// Of a gamepad or a joystick.
  enum class Plug : std::uint8_t { out, idle, in_use };

  void set(Control control, float amount);
  void set_stick(Control left, glm::vec2 stick);
  void set_plug(Plug& plug, bool plugged_in);

  StickResponse gamepad_response_;
  StickResponse joystick_response_;
  Frame frame_;
  std::bitset<control_count> ignored_;
  std::optional<glm::dvec2> last_cursor_;
  /// Where this frame's first click was, which the cursor may have left before the frame is taken.
  std::optional<glm::vec2> click_;
  Plug gamepad_ = Plug::out;
  std::array<Plug, joystick_count> joysticks_{};
  bool away_ = false;
};

}  // namespace myriad::input
