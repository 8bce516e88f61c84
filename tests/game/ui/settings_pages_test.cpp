#include "game/ui/settings/settings_pages.hpp"

#include <gmock/gmock.h>
#include <imgui.h>

#include "game/settings/action_table.hpp"
#include "game/ui/paint/context.hpp"

namespace myriad::ui {
namespace {

using input::Control;

class Pages : public testing::Test {
 protected:
  /// Returns whether the pages are still open.
  bool run() {
    const input::Frame input = latch.take();
    const auto bindings = settings.bindings.listed();
    context.fit(picture, settings.interface_scale);
    MenuFrame frame{{input, bindings}, context.begin_frame(input, 0.1F), 0.1F};
    const bool open = pages.run(frame, {{"Left", "Right"}});
    ImGui::Render();
    return open;
  }

  bool tap(Control control, int times = 1) {
    bool open = true;
    for (int count = 0; count < times; ++count) {
      latch.set_button(control, true);
      latch.set_button(control, false);
      open = run();
      run();
    }
    return open;
  }

  /// From a fresh page.
  void listen_for(Action action, int slot) {
    tap(Control::left_bumper);
    tap(Control::down, static_cast<int>(action));
    tap(Control::right, slot);
    tap(Control::enter);
    ASSERT_TRUE(pages.listening());
  }

  glm::ivec2 picture{1280, 720};
  Context context;
  input::Latch latch;
  settings::Settings settings;
  SettingsPages pages{settings};
};

TEST_F(Pages, AGamepadChangesEveryRowOfEveryTabAndResetsThem) {
  // The rows that hold a value, and the rows that open a dialog, which follow them.
  for (const auto& [rows, dialog_rows] : {std::pair{8, 0}, {5, 0}, {3, 0}, {8, 1}}) {
    for (int row = 0; row < rows; ++row) {
      const settings::Settings before = settings;
      tap(Control::dpad_left);
      EXPECT_FALSE(settings == before) << row << " of " << rows;
      tap(Control::dpad_down);
    }
    tap(Control::dpad_down, dialog_rows);
    tap(Control::pad_a);
    tap(Control::dpad_down);
    tap(Control::pad_a);
    EXPECT_TRUE(settings == settings::defaults()) << rows;
    tap(Control::right_bumper);
  }
  EXPECT_FALSE(tap(Control::pad_b));
}

TEST_F(Pages, ClicksLandOnTheirRowAtAnySizeShapeAndScale) {
  for (const glm::ivec2 size : {glm::ivec2{640, 360}, {3840, 2160}, {5120, 1440}, {800, 1200}}) {
    for (const float scale : {0.7F, 1.5F}) {
      picture = size;
      settings = {.interface_scale = scale};
      const float unit = pixels_per_unit(size, scale);
      const glm::vec2 page = glm::min(glm::vec2(size) / unit - glm::vec2{96, 52}, glm::vec2{1240, 720});
      const glm::vec2 third_row = (glm::vec2(size) / unit - page) / 2.F + glm::vec2{100, 124 + 2.5F * 34};
      latch.move_cursor(third_row * unit);
      tap(Control::mouse_left);
      EXPECT_TRUE((settings == settings::Settings{.vsync = false, .interface_scale = scale})) << size.x;
    }
  }
}

TEST_F(Pages, AKeyIsBoundWithoutActingAndItsConflictIsShown) {
  listen_for(Action::boost, 1);
  tap(input::key('E'));
  EXPECT_EQ(settings.bindings.text_of(Action::boost), "Left Shift, E, Pad LB, Joystick 1 button 3");
  EXPECT_EQ(conflict_summary(settings.bindings), "In conflict: Boost, Wing: cover me");
  tap(Control::delete_key);
  EXPECT_TRUE(settings == settings::defaults());
}

TEST_F(Pages, EveryActionHasARow) {
  tap(Control::left_bumper);
  for (const settings::ActionFacts& facts : settings::action_table()) {
    tap(Control::enter);
    tap(input::function_key(9));
    ASSERT_EQ(settings.bindings.of(facts.action)[0], input::function_key(9)) << facts.name;
    tap(Control::delete_key);
    ASSERT_NE(settings.bindings.of(facts.action)[0], input::function_key(9)) << facts.name;
    tap(Control::down);
  }
}

TEST_F(Pages, AMenusOwnKeyIsRefusedAndEscapeOnlyCancels) {
  listen_for(Action::pause, 0);
  tap(Control::enter);
  EXPECT_TRUE(pages.listening());
  EXPECT_TRUE(tap(Control::escape));
  EXPECT_FALSE(pages.listening());
  EXPECT_TRUE(settings == settings::defaults());
}

TEST_F(Pages, ListeningGivesUpByItself) {
  listen_for(Action::guns, 3);
  for (int frame = 0; frame < 90; ++frame) run();
  EXPECT_FALSE(pages.listening());
}

TEST_F(Pages, TheLeverThatMovesIsBoundAndNotTheOneThatRestsAtItsEnd) {
  input::JoystickState throttle{"Throttle", {-1, 1}};
  latch.set_joystick(1, &throttle);
  listen_for(Action::faster, 3);
  throttle.axes[1] = 0.3F;
  latch.set_joystick(1, &throttle);
  run();
  EXPECT_EQ(settings.bindings.of(Action::faster)[3], input::joystick_axis(1, 1, false));
  EXPECT_EQ(settings.bindings.of(Action::slower)[3], input::joystick_axis(1, 1, true));
}

}  // namespace
}  // namespace myriad::ui
