#include <gtest/gtest.h>

#include <glm/geometric.hpp>

#include "engine/core/random.hpp"
#include "engine/input/actions.hpp"

namespace myriad::input {
namespace {

enum class Action : std::uint8_t { fire, slower, faster };

constexpr auto bindings = std::to_array<Binding<Action>>({
    {Action::fire, Control::mouse_left},
    {Action::fire, Control::right_trigger},
    {Action::slower, key('S')},
    {Action::faster, key('W')},
    {Action::slower, Control::left_stick_down},
    {Action::faster, Control::left_stick_up},
});

GamepadState trigger_at(float share) { return {.axes = {0, 0, 0, 0, -1, 2 * share - 1}}; }

class Input : public testing::Test {
 protected:
  Actions<Action> next_frame() {
    frame = latch.take();
    return {frame, bindings};
  }

  Latch latch;
  Frame frame;
};

TEST_F(Input, ATapBetweenFramesCountsForOneFrame) {
  latch.set_button(Control::mouse_left, true);
  latch.set_button(Control::mouse_left, false);
  const Actions<Action> actions = next_frame();
  EXPECT_TRUE(actions.pressed(Action::fire));
  EXPECT_TRUE(actions.held(Action::fire));
  EXPECT_EQ(actions.amount(Action::fire), 1);
  EXPECT_FALSE(next_frame().held(Action::fire));
}

TEST_F(Input, AHeldButtonIsPressedOnce) {
  latch.set_button(Control::mouse_left, true);
  EXPECT_TRUE(next_frame().pressed(Action::fire));
  EXPECT_FALSE(next_frame().pressed(Action::fire));
  EXPECT_TRUE(next_frame().held(Action::fire));
}

TEST_F(Input, OppositeKeysCancel) {
  latch.set_button(key('W'), true);
  EXPECT_EQ(next_frame().axis(Action::slower, Action::faster), 1);
  latch.set_button(key('S'), true);
  EXPECT_EQ(next_frame().axis(Action::slower, Action::faster), 0);
}

TEST_F(Input, MouseMotionAddsUpUntilTaken) {
  latch.move_cursor({1e9, 100});
  latch.move_cursor({1e9 + 3, 100});
  latch.move_cursor({1e9 + 4, 98});
  EXPECT_EQ(latch.take().mouse_motion, glm::vec2(4, -2));
  EXPECT_EQ(latch.take().mouse_motion, glm::vec2(0));
}

TEST_F(Input, LosingFocusLeavesNoKeyStuckAndComingBackDoesNotJerk) {
  latch.move_cursor({0, 0});
  latch.set_button(key('W'), true);
  latch.take();
  latch.lose_focus();
  latch.move_cursor({900, 500});
  EXPECT_FALSE(next_frame().held(Action::faster));
  EXPECT_TRUE(frame.interrupted);
  EXPECT_EQ(frame.mouse_motion, glm::vec2(0));
  EXPECT_TRUE(latch.take().interrupted);
  latch.regain_focus();
  EXPECT_FALSE(latch.take().interrupted);
}

TEST_F(Input, AnIgnoredControlWaitsForItsNextPress) {
  latch.set_gamepad(trigger_at(1));
  latch.take();
  latch.ignore_held();
  latch.set_gamepad(trigger_at(1));
  EXPECT_FALSE(next_frame().held(Action::fire));
  latch.set_gamepad(trigger_at(0));
  latch.set_gamepad(trigger_at(1));
  EXPECT_TRUE(next_frame().pressed(Action::fire));
}

TEST_F(Input, ATremblingTriggerIsOnePress) {
  int presses = 0;
  for (const float share : {0.F, 0.47F, 0.52F, 0.46F, 0.53F, 0.45F, 0.55F}) {
    latch.set_gamepad(trigger_at(share));
    presses += next_frame().pressed(Action::fire) ? 1 : 0;
  }
  EXPECT_EQ(presses, 1);
}

TEST_F(Input, ARestingStickDoesNotDrift) {
  latch.set_gamepad(GamepadState{.axes = {0.1F, -0.12F, 0, 0, -0.95F, -1}});
  EXPECT_EQ(latch.take().amounts, Frame{}.amounts);
}

TEST_F(Input, AStickPushedAwayIsUp) {
  latch.set_gamepad(GamepadState{.axes = {0, -1, 0, 0, -1, -1}});
  EXPECT_EQ(next_frame().axis(Action::slower, Action::faster), 1);
}

TEST_F(Input, PromptsFollowTheDeviceLastTouched) {
  EXPECT_EQ(next_frame().control_for(Action::fire), Control::mouse_left);
  latch.set_gamepad(trigger_at(1));
  EXPECT_EQ(next_frame().control_for(Action::fire), Control::right_trigger);
}

TEST_F(Input, OnlyUnpluggingTheGamepadInUseInterrupts) {
  latch.set_gamepad(GamepadState{});
  latch.set_gamepad(std::nullopt);
  EXPECT_FALSE(latch.take().interrupted);

  latch.set_gamepad(trigger_at(1));
  latch.take();
  latch.set_gamepad(std::nullopt);
  EXPECT_FALSE(next_frame().held(Action::fire));
  EXPECT_TRUE(frame.interrupted);
}

TEST(Stick, KeepsItsDirectionAndRisesWithoutAStep) {
  Random random(3);
  for (int trial = 0; trial < 100; ++trial) {
    const glm::vec2 direction = glm::normalize(glm::vec2(random.direction()));
    float previous = 0;
    for (int percent = 0; percent <= 140; ++percent) {
      const glm::vec2 push = shaped(direction * (static_cast<float>(percent) / 100), {});
      ASSERT_NEAR(glm::dot(push, direction), glm::length(push), 1e-5);
      ASSERT_NEAR(glm::length(push), previous + 0.015, 0.0151);
      previous = glm::length(push);
    }
    ASSERT_NEAR(previous, 1, 1e-5);
  }
}

TEST(Wheel, SectorsRunClockwiseFromTheTop) {
  EXPECT_EQ(wheel_sector({0.1F, 0.1F}, 4), std::nullopt);
  EXPECT_EQ(wheel_sector({-0.2F, 1}, 4), 0);
  EXPECT_EQ(wheel_sector({1, 0}, 4), 1);
  EXPECT_EQ(wheel_sector({-0.01F, -1}, 4), 2);
  EXPECT_EQ(wheel_sector({-1, 0}, 4), 3);
}

TEST_F(Input, AClickIsWhereItWasMadeThoughTheCursorHasMovedOn) {
  latch.move_cursor({10, 20});
  latch.set_button(Control::mouse_left, true);
  latch.move_cursor({300, 400});
  EXPECT_EQ(latch.take().cursor, glm::vec2(10, 20));
  EXPECT_EQ(latch.take().cursor, glm::vec2(300, 400));
}

TEST_F(Input, AReplacedGamepadWorksAndAnyOfSeveralCanBePickedUp) {
  GamepadPicker picker;
  std::array<std::optional<GamepadState>, 3> ports{trigger_at(0), std::nullopt, trigger_at(1)};
  const auto fires = [&] {
    latch.set_gamepad(picker.pick(ports));
    return next_frame().held(Action::fire);
  };
  EXPECT_FALSE(fires());
  ports[2]->buttons[0] = 1;
  EXPECT_TRUE(fires());
  ports[2].reset();
  EXPECT_FALSE(fires());
  EXPECT_TRUE(frame.interrupted);
  ports[1] = GamepadState{.buttons = {1}, .axes = trigger_at(1).axes};
  EXPECT_TRUE(fires());
  EXPECT_FALSE(frame.interrupted);
}

TEST_F(Input, AJoystickHasButtonsHatsAndAxesAndPausesWhenUnplugged) {
  JoystickState stick{"Stick", {0.1F, 0}, std::vector<unsigned char>(200), {0}};
  latch.set_joystick(2, &stick);
  EXPECT_EQ(latch.take().amounts, Frame{}.amounts);
  stick.axes[1] = -1;
  stick.buttons[127] = stick.buttons[199] = 1;
  stick.hats[0] = 0b0110;
  latch.set_joystick(2, &stick);
  frame = latch.take();
  EXPECT_EQ(frame.pressed.count(), 4U);
  for (const Control control : {joystick_axis(2, 1, false), joystick_button(2, 127), joystick_hat(2, 0, HatWay::right),
                                joystick_hat(2, 0, HatWay::down)}) {
    EXPECT_TRUE(frame.pressed[index_of(control)]) << stored_name(control);
  }
  EXPECT_EQ(next_frame().control_for(Action::faster), key('W')) << "the other hand is on the keyboard";
  latch.set_joystick(2, nullptr);
  frame = latch.take();
  EXPECT_TRUE(frame.interrupted);
  EXPECT_TRUE(frame.held.none());
}

TEST_F(Input, ALeverLeftForwardIsNoPressAndStaysForwardAfterAMenu) {
  const JoystickState throttle{"Throttle", {1}};
  latch.set_joystick(0, &throttle);
  EXPECT_TRUE(latch.take().pressed.none());
  latch.ignore_held();
  latch.set_joystick(0, &throttle);
  EXPECT_EQ(latch.take().amounts[index_of(joystick_axis(0, 0, true))], 1);
}

TEST(Roster, NumbersAStrangerOnlyOnceItIsUsedAndKnowsItInAnySocket) {
  JoystickRoster roster;
  std::vector<JoystickState> devices{{"Lamp", {-1, -1}, {1}}, {"Pedals", {-1}}, {"Stick", {0}, {0}}};
  roster.number(devices);
  devices[1].axes[0] = 1;
  roster.number(devices);
  EXPECT_EQ(roster.names, JoystickNames{});

  devices[2].buttons[0] = 1;
  roster.number(devices);
  roster.axes_count = true;
  devices[1].axes[0] = 0;
  roster.number(devices);
  EXPECT_EQ(roster.names, (JoystickNames{"Stick", "Pedals"}));

  devices = {{"Pedals"}, {"Stick"}, {"Stick"}};
  const std::array<const JoystickState*, joystick_count> numbered{&devices[1], devices.data(), &devices[2]};
  EXPECT_EQ(roster.number(devices), numbered);
}

TEST(Names, EveryControlIsFoundByItsStoredName) {
  std::size_t keys = 0;
  for (std::size_t index = 0; index < control_count; ++index) {
    const auto control = static_cast<Control>(index);
    if (control <= Control::last_key && stored_name(control).empty()) continue;
    ASSERT_EQ(control_named(stored_name(control)), control) << index;
    keys += control <= Control::last_key ? 1 : 0;
  }
  EXPECT_EQ(keys, 120U) << "as many as GLFW has";
  EXPECT_EQ(control_named("JOYSTICK 4 axis 16+"), static_cast<Control>(control_count - 1));
  EXPECT_EQ(control_named(""), std::nullopt);
}

TEST(Names, LabelsFollowTheLayout) {
  KeyLabels french;
  french['W'] = "z";
  french['1'] = "&";
  EXPECT_EQ(label_of(key('W'), &french), "z");
  EXPECT_EQ(label_of(key('1'), &french), "1");
  EXPECT_EQ(label_of(key('W')), "W");
  EXPECT_EQ(label_of(function_key(3), &french), "F3");
  EXPECT_EQ(label_of(Control::right_trigger), "RT");
  EXPECT_EQ(whole_label_of(Control::dpad_left), "D-pad");
  EXPECT_EQ(whole_label_of(joystick_axis(1, 2, true)), "J2 axis 3");
}

}  // namespace
}  // namespace myriad::input
