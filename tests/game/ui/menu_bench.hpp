#pragma once

#include <gmock/gmock.h>
#include <imgui.h>

#include "game/ui/menu/menu_frame.hpp"
#include "game/ui/paint/context.hpp"

namespace myriad::ui {

/// Runs something made of menus, a frame at a time, without a window.
class MenuBench : public testing::Test {
 protected:
  virtual void run(MenuFrame& frame) = 0;

  void play(float seconds = 0.02F) {
    context.fit(picture, interface_scale);
    const input::Frame input = latch.take();
    MenuFrame frame{{input, default_bindings()}, context.begin_frame(input, seconds), seconds};
    run(frame);
    ImGui::Render();
  }

  void tap(std::initializer_list<input::Control> controls) {
    for (const input::Control control : controls) {
      latch.set_button(control, true);
      latch.set_button(control, false);
      play();
    }
  }

  void point_at(glm::vec2 units) { latch.move_cursor(units * pixels_per_unit(picture, interface_scale)); }

  void click(glm::vec2 units) {
    point_at(units);
    tap({input::Control::mouse_left});
  }

  glm::ivec2 picture{1280, 720};
  float interface_scale = 1;
  Context context;
  input::Latch latch;
};

}  // namespace myriad::ui
