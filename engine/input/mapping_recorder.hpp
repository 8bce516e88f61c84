#pragma once

#include <span>

#include "engine/input/gamepad_mapping.hpp"
#include "engine/input/joystick.hpp"

namespace myriad::input {

/// Builds a GamepadMapping by asking for one control after another. The first button that is pressed chooses the
/// device.
class MappingRecorder {
 public:
  struct Step {
    enum class Kind : std::uint8_t { button, stick_axis, trigger };

    const char* control;
    const char* instruction;
    Kind kind = Kind::button;
  };
  static std::span<const Step> get_steps();

  /// Call it in every frame, with all connected devices.
  void update(std::span<const JoystickState> devices);
  /// Leaves the current control unmapped. It does nothing before the device is chosen.
  void skip_step();

  std::size_t get_step_index() const { return step_index_; }
  bool is_complete() const { return step_index_ == get_steps().size(); }
  /// Its GUID is empty until the device is chosen.
  const GamepadMapping& get_mapping() const { return mapping_; }

 private:
  void choose_device(std::span<const JoystickState> devices);
  /// A source that differs from its rest state and is not mapped yet, or an empty string.
  std::string find_active_source(const JoystickState& device, Step::Kind kind) const;

  GamepadMapping mapping_;
  std::size_t step_index_ = 0;
  /// All devices in the previous frame, until one is chosen.
  std::vector<JoystickState> previous_devices_;
  JoystickState rest_state_;
  /// A trigger can be both a button and an axis, so one press must not answer two steps.
  bool is_waiting_for_release_ = false;
};

}  // namespace myriad::input
