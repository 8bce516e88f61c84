#pragma once

#include "engine/input/mapping_recorder.hpp"
#include "game/ui/menu/menu_frame.hpp"
#include "game/ui/settings/option_rows.hpp"

namespace myriad::ui {

/// The dialog that asks for each control of a gamepad in turn.
class MappingDialog {
 public:
  /// Reads the devices and draws. Returns false once it has saved the mapping or been cancelled.
  bool run(MenuFrame& frame, const Hardware& hardware);

 private:
  void draw(const MenuFrame& frame, bool has_devices) const;

  /// The player may have no keyboard with which to skip a step or to cancel.
  static constexpr float step_timeout_seconds = 8;

  input::MappingRecorder recorder_;
  float seconds_left_ = step_timeout_seconds;
};

}  // namespace myriad::ui
