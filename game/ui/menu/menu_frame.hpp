#pragma once

#include <optional>

#include "game/sound/soundscape.hpp"
#include "game/ui/controls/action.hpp"
#include "game/ui/paint/canvas.hpp"

namespace myriad::ui {

/// What a menu has to go on in one frame, and the sound that it answers with. Menus read and draw in one call.
struct MenuFrame {
  Actions actions;
  Canvas canvas;
  /// Since the last frame, by the player's clock.
  float seconds = 0;
  /// Menus only draw while this is set, as behind a question.
  bool deaf = false;
  std::optional<sound::Tick> sound;

  bool pressed(Action action) const { return !deaf && actions.pressed(action); }
  bool held(Action action) const { return !deaf && actions.held(action); }
  glm::vec2 cursor() const { return canvas.from_pixels(actions.frame().cursor); }

  bool points_at(const Area& area) const;
  /// A cursor that merely rests on something leaves the choice to the keys.
  bool moves_over(const Area& area) const;
  bool clicks(const Area& area) const { return pressed(Action::click) && points_at(area); }
};

/// Turns a held control into presses, as a keyboard does.
class Repeater {
 public:
  /// -1, 0 or 1.
  int step(const MenuFrame& frame, Action less, Action more);

 private:
  int way_ = 0;
  float wait_ = 0;
};

}  // namespace myriad::ui
