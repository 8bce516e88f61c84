#include <gmock/gmock.h>

#include "game/ui/settings/mapping_dialog.hpp"
#include "tests/game/ui/menu_bench.hpp"

namespace myriad::ui {
namespace {

class GamepadMappingDialog : public MenuBench {
 protected:
  void run(MenuFrame& frame) override {
    is_open = is_open && dialog.run(frame, {.controllers = devices,
                                            .save_gamepad_mapping = [&](const auto& mapping) { saved = mapping; }});
  }

  void press_first_button() {
    for (const int is_down : {0, 1, 0}) {
      devices[0].buttons[0] = is_down;
      play();
    }
  }

  MappingDialog dialog;
  std::vector<input::JoystickState> devices{{"Pad", {}, {0}, {}, "guid"}};
  std::optional<input::GamepadMapping> saved;
  bool is_open = true;
};

TEST_F(GamepadMappingDialog, WaitingSkipsEachStepAndThenSaves) {
  press_first_button();
  for (std::size_t step = 1; step < input::MappingRecorder::get_steps().size(); ++step) play(9);
  EXPECT_FALSE(is_open);
  EXPECT_EQ(saved, (input::GamepadMapping{"guid", "Pad", {{"a", "b0"}}}));
}

TEST_F(GamepadMappingDialog, UnpluggingTheGamepadSavesNothing) {
  press_first_button();
  devices.clear();
  play();
  EXPECT_FALSE(is_open || saved);
}

}  // namespace
}  // namespace myriad::ui
