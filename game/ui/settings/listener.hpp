#pragma once

#include "game/settings/settings.hpp"
#include "game/ui/menu/menu_frame.hpp"

namespace myriad::ui {

struct BindingSlot {
  Action action;
  /// An index into settings::Slots.
  std::size_t slot;
};

/// The box that waits for the player to press or move a control, and binds it.
class Listener {
 public:
  Listener(BindingSlot wanted, const input::Frame& input, const settings::Settings& settings)
      : wanted_(wanted), at_rest_(input.amounts), joysticks_(settings.joysticks) {}

  /// Reads the player and draws. Returns false once it has bound a control or given up.
  bool run(MenuFrame& frame, settings::Settings& settings);

 private:
  input::Device device() const { return settings::slot_devices[wanted_.slot]; }
  std::optional<input::Control> control_used(const input::Frame& input) const;
  void draw(const MenuFrame& frame) const;

  BindingSlot wanted_;
  /// A lever counts by how far it has moved from here, and not by where it stands.
  std::array<float, input::control_count> at_rest_;
  input::JoystickNames joysticks_;
  /// A joystick has no button that cancels.
  float seconds_left_ = 8;
  std::string remark_;
};

}  // namespace myriad::ui
