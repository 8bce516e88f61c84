#include <gmock/gmock.h>

#include <numbers>

#include "game/ui/controls/helm.hpp"
#include "game/ui/controls/wheel.hpp"
#include "game/ui/hud/coach.hpp"
#include "game/ui/paint/words.hpp"

namespace myriad::ui {
namespace {

using input::Control;
using input::GamepadState;
using testing::ElementsAre;

GamepadState pad_holding(Control button, glm::vec2 left_stick = {}) {
  GamepadState pad{.axes = {left_stick.x, left_stick.y, 0, 0, -1, -1}};
  pad.buttons.at(index_of(button) - index_of(Control::pad_a)) = 1;
  return pad;
}

class Controls : public testing::Test {
 protected:
  Controls() {
    hud.roll_rate = 2;
    latch.move_cursor(cursor);
  }

  Actions next_frame() {
    frame = latch.take();
    return {frame, default_bindings()};
  }
  sim::Command steer(float seconds = 0.01F) { return helm.steer(next_frame(), hud, seconds, settings); }
  void turn_mouse(glm::dvec2 radians) { latch.move_cursor(cursor += radians / double{radians_per_mouse_count}); }
  void tap(Control control) {
    latch.set_button(control, true);
    latch.set_button(control, false);
  }

  input::Latch latch;
  input::Frame frame;
  glm::dvec2 cursor{0};
  match::Hud hud;
  settings::Settings settings;
  Helm helm;
};

void expect_near(const glm::vec3& actual, const glm::vec3& expected) {
  EXPECT_LT(glm::distance(actual, expected), 1e-3);
}

TEST_F(Controls, TheMouseTurnsTheAimAtOnceHoweverShortTheFrame) {
  turn_mouse({std::numbers::pi / 2, 0});
  expect_near(forward_of(steer(0).aim), {1, 0, 0});
}

TEST_F(Controls, TheAimLoopsOverTheTopAndStillTurnsRightOnScreen) {
  for (int step = 0; step < 10; ++step) {
    turn_mouse({0, -std::numbers::pi / 20});
    steer();
  }
  expect_near(forward_of(helm.aim()), {0, 1, 0});
  turn_mouse({std::numbers::pi / 2, 0});
  expect_near(forward_of(steer().aim), {1, 0, 0});
}

TEST_F(Controls, SensitivityAndInversionApply) {
  settings.mouse_sensitivity = 2;
  settings.mouse_invert = true;
  turn_mouse({0, std::numbers::pi / 4});
  expect_near(forward_of(steer().aim), {0, 1, 0});
}

TEST_F(Controls, ASecondOfSteeringIsTheSameAtAnyFrameRate) {
  latch.set_button(input::key('D'), true);
  latch.set_gamepad(GamepadState{.axes = {0, 0, 0.7F, -0.5F, -1, -1}});
  const auto aim_after = [&](int frames) {
    helm.take_over(hud);
    for (int count = 0; count < frames; ++count) {
      turn_mouse(glm::dvec2{0.4, 0.3} / static_cast<double>(frames));
      steer(1.F / static_cast<float>(frames));
    }
    return helm.aim();
  };
  const glm::quat at_60 = aim_after(60);
  EXPECT_GT(glm::angle(at_60), 1);
  for (const int frames : {30, 240}) {
    const glm::quat aim = aim_after(frames);
    expect_near(forward_of(aim), forward_of(at_60));
    expect_near(up_of(aim), up_of(at_60));
  }
}

TEST_F(Controls, RollingRightDipsTheRightWing) {
  latch.set_button(input::key('D'), true);
  expect_near(right_of(steer(std::numbers::pi_v<float> / 4).aim), {0, -1, 0});
}

TEST_F(Controls, TheAimFollowsTheAutopilotAndIsHandedBackWithoutAJerk) {
  hud.autopilot = true;
  hud.aim = glm::angleAxis(2.F, glm::vec3{0, 1, 0});
  turn_mouse({1, 1});
  steer();
  hud.autopilot = false;
  expect_near(forward_of(steer().aim), forward_of(hud.aim));
}

TEST_F(Controls, TheNumberKeysSetPowerInFlightAndChooseAShipBetweenLives) {
  tap(input::key('3'));
  const sim::Command flying = steer();
  EXPECT_TRUE(flying.presses.has(sim::Press::power_shields));
  EXPECT_EQ(flying.next_class, std::nullopt);

  hud.death.emplace();
  tap(input::key('3'));
  const sim::Command dead = steer();
  EXPECT_FALSE(dead.presses.has(sim::Press::power_shields));
  EXPECT_EQ(dead.next_class, content::ShipClass::bomber);
}

TEST_F(Controls, DownOnTheDPadBalancesThePower) {
  hud.power = sim::Power::guns;
  latch.set_gamepad(pad_holding(Control::dpad_down));
  EXPECT_TRUE(steer().presses.has(sim::Press::power_guns));
}

TEST_F(Controls, TheWheelChoosesOnReleaseAndHoldsTheShipSteady) {
  Wheel wheel;
  latch.set_gamepad(pad_holding(Control::pad_y, {0, -1}));
  EXPECT_EQ(wheel.update(next_frame()), std::nullopt);
  EXPECT_EQ(steer().throttle, 0);
  latch.set_gamepad(pad_holding(Control::pad_y));
  EXPECT_EQ(wheel.update(next_frame()), std::nullopt);
  latch.set_gamepad(GamepadState{});
  EXPECT_EQ(wheel.update(next_frame()), Action::wing_attack);
  EXPECT_EQ(wheel.update(next_frame()), std::nullopt);
}

TEST_F(Controls, BothDevicesCanDoEverythingInFlight) {
  for (const input::Device device : {input::Device::keyboard_and_mouse, input::Device::gamepad}) {
    const input::Frame hands{.device = device};
    for (int index = 0; index <= static_cast<int>(Action::overlay); ++index) {
      const auto action = static_cast<Action>(index);
      if (action == Action::wheel || action == Action::power_balanced) continue;
      EXPECT_THAT(control_names({hands, default_bindings()}, {{action}}), testing::SizeIs(1)) << index;
    }
  }
}

TEST_F(Controls, PromptsNameTheDeviceInUse) {
  const Prompt throttle{{Action::faster, Action::slower}};
  EXPECT_THAT(control_names(next_frame(), throttle), ElementsAre("W", "S"));
  latch.set_gamepad(pad_holding(Control::pad_a));
  EXPECT_THAT(control_names(next_frame(), throttle), ElementsAre("LEFT STICK"));
  EXPECT_THAT(control_names(next_frame(), {{Action::wing_cover}}), ElementsAre("HOLD Y"));
}

TEST_F(Controls, PromptsFollowTheBindingsAndTheLayout) {
  settings.bindings.parse(Action::boost, "Z, Pad D-pad left");
  settings.bindings.parse(Action::guns, "");
  input::KeyLabels labels;
  labels['W'] = "ц";
  labels['S'] = "س";
  labels['Z'] = "w";
  const auto bindings = settings.bindings.listed();
  frame.key_labels = &labels;
  const Prompt prompt{{Action::faster, Action::slower, Action::boost, Action::guns}};
  EXPECT_THAT(control_names({frame, bindings}, prompt), ElementsAre("Ц", "S", "W", "NOT BOUND"));
  frame.device = input::Device::gamepad;
  EXPECT_THAT(control_names({frame, bindings}, prompt), ElementsAre("LEFT STICK", "D-PAD LEFT", "NOT BOUND"));
}

TEST_F(Controls, TheCoachTeachesEachThingOnceAndSkipsWhatIsKnown) {
  Coach coach;
  std::vector<Action> taught;
  const auto fly = [&](int seconds) {
    for (int step = 0; step < 4 * seconds; ++step) {
      const bool was_quiet = coach.prompts().empty();
      coach.update(next_frame(), hud, 0.25F);
      if (was_quiet && !coach.prompts().empty()) taught.push_back(coach.prompts().back().actions.front());
    }
  };
  tap(Control::left_shift);
  fly(200);
  EXPECT_THAT(taught, ElementsAre(Action::guns, Action::roll_left, Action::target_ahead));

  taught.clear();
  hud.can_lock = true;
  fly(1);
  EXPECT_THAT(taught, ElementsAre(Action::missile));
  tap(Control::mouse_right);
  fly(2);
  EXPECT_TRUE(coach.prompts().empty());
}

TEST(Wording, FiguresReadWell) {
  EXPECT_EQ(grouped(1'249'975'000), "1,249,975,000");
  EXPECT_EQ(distance_text(844), "840 m");
  EXPECT_EQ(distance_text(997), "1.0 km");
  EXPECT_EQ(clock_text(247.9F), "4:07");
  EXPECT_EQ(capitals("Kestrel ×2"), "KESTREL ×2");
  EXPECT_EQ(capitals("zoë łódź ÷ юрий ёж φως 星\xd1"), "ZOË ŁÓDŹ ÷ ЮРИЙ ЁЖ ΦΩΣ 星\xd1");
}

}  // namespace
}  // namespace myriad::ui
