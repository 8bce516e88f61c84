#pragma once

#include <optional>

#include "game/ui/controls/action.hpp"
#include "game/ui/paint/canvas.hpp"

namespace myriad::ui {

/// The wheel holds the actions that have no button on a gamepad.
bool is_on_wheel(Action action);

/// Hold the button, point with the left stick and let go.
class Wheel {
 public:
  /// Returns the choice in the frame when the button is let go.
  std::optional<Action> update(const Actions& actions);
  void draw(const Canvas& canvas) const;

 private:
  bool open_ = false;
  /// Stays when the stick springs back, which it often does before the button is up.
  std::optional<int> sector_;
};

}  // namespace myriad::ui
