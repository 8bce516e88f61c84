#include "game/ui/menu/menu_frame.hpp"

#include "game/ui/paint/context.hpp"

namespace myriad::ui {

bool MenuFrame::points_at(const Area& area) const {
  return !deaf && actions.frame().device == input::Device::keyboard_and_mouse && area.holds(cursor()) &&
         !cursor_is_on_a_panel();
}

bool MenuFrame::moves_over(const Area& area) const {
  return points_at(area) && (actions.frame().mouse_motion != glm::vec2(0) || pressed(Action::click));
}

int Repeater::step(const MenuFrame& frame, Action less, Action more) {
  constexpr float first_wait = 0.45F;
  constexpr float later_waits = 0.08F;
  if (frame.pressed(less) != frame.pressed(more)) {
    wait_ = first_wait;
    return way_ = frame.pressed(more) ? 1 : -1;
  }
  if (!frame.held(way_ > 0 ? more : less)) way_ = 0;
  wait_ -= frame.seconds;
  if (wait_ > 0) return 0;
  wait_ = later_waits;
  return way_;
}

}  // namespace myriad::ui
