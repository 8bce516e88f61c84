#include <gmock/gmock.h>

#include "engine/input/gamepad_mapping.hpp"
#include "engine/input/latch.hpp"
#include "engine/input/mapping_recorder.hpp"

namespace myriad::input {
namespace {

using testing::Pair;

TEST(GamepadTriggers, OneThatTheMappingLacksIsNeverHeld) {
  GamepadPicker picker;
  Latch latch;
  const auto is_held = [&](const std::array<float, 2>& triggers, Control control) {
    const std::array ports{std::optional(GamepadState{.axes = {0, 0, 0, 0, triggers[0], triggers[1]}})};
    latch.set_gamepad(picker.pick(ports));
    return static_cast<bool>(latch.take().held[index_of(control)]);
  };
  EXPECT_FALSE(is_held({0, -1}, Control::left_trigger));
  // A real trigger may pass through exactly 0.
  EXPECT_TRUE(is_held({0, 0}, Control::right_trigger));
  picker.pick(std::array<std::optional<GamepadState>, 1>{});
  EXPECT_FALSE(is_held({0, 0}, Control::right_trigger));
}

TEST(GamepadMappings, AFileAsPeopleSaveItGivesTheSameMapping) {
  const GamepadMapping expected{
      "030000005e040000120b000007050000", "Pad", {{"a", "b0"}, {"dpup", "h0.1"}, {"lefty", "a1~"}}};
  for (const std::string& text :
       {format_mapping(expected),
        std::string(
            "\xef\xbb\xbf# Linux\r\n\r\n 0300A1B25E040000120B000007050000, Pad, a:b0, lefty:a1~, dpup:h0.1\r\n"),
        expected.guid + ",Pad,crc:a1b2,a:b0,+leftx:h0.2,misc1:b11,guide:,dpup:h0.1,lefty:a1~,\nxinput,Other,a:b1,\n" +
            expected.guid + ",Other,a:b9,platform:Android,"}) {
    Faults errors;
    EXPECT_THAT(parse_mappings(text, "db.txt", errors), testing::ElementsAre(expected)) << text;
    EXPECT_THAT(errors.lines(), testing::IsEmpty());
  }
}

TEST(GamepadMappings, AnInvalidLineIsNamedAndTheOthersAreRead) {
  const std::string guid(32, '1');
  Faults errors;
  EXPECT_EQ(
      parse_mappings("123,Short,a:b0\n" + guid + ",Good,a:b0\n" + guid + ",Bad,a:button", "db.txt", errors).size(), 1U);
  EXPECT_THAT(errors.lines(), testing::ElementsAre(testing::StartsWith("db.txt:1: a mapping is a GUID"),
                                                   testing::StartsWith("db.txt:3: 'a:button'")));
}

TEST(GamepadMappings, LaterFirmwareTakesTheNearestEarlierMappingOfTheSameDeviceAndDriver) {
  const std::vector<GamepadMapping> mappings{{"050000005e040000130b000007050000", "5.07"},
                                             {"050000005e040000130b000011050000", "5.11"},
                                             {"050000005e040000130b000018050000", "5.18"}};
  const GamepadMapping found = find_mapping_of_other_version(mappings, "050000005e040000130b000017050000").value();
  EXPECT_EQ(found, (GamepadMapping{"050000005e040000130b000017050000", "5.11"}));
  EXPECT_EQ(find_mapping_of_other_version(mappings, "050000005e040000120b000017050000"), std::nullopt);
  EXPECT_EQ(find_mapping_of_other_version(mappings, "050000005e040000130b000017850000"), std::nullopt);
}

TEST(MappingRecorder, RecordsButtonsHatsAndAxesWhereverTheyRest) {
  const JoystickState bystander{"Stick", {1, 1}, {1}, {}, "other"};
  const JoystickState rest{"Pad", {0, 0, -1, 0}, {0, 0, 0}, {0}, "guid"};
  MappingRecorder recorder;
  const auto perform = [&](std::string_view control, std::function_ref<void(JoystickState&)> change) {
    while (MappingRecorder::get_steps()[recorder.get_step_index()].control != control) recorder.skip_step();
    JoystickState changed = rest;
    change(changed);
    for (const JoystickState& pad : {rest, changed, changed, rest}) recorder.update(std::array{bystander, pad});
  };
  perform("a", [](JoystickState& pad) { pad.buttons[1] = 1; });
  // A source that is mapped already answers no other step.
  perform("b", [](JoystickState& pad) { pad.buttons[1] = 1; });
  perform("leftx", [](JoystickState& pad) { pad.axes[0] = 0.9F, pad.axes[1] = 0.2F; });
  perform("lefty", [](JoystickState& pad) { pad.axes[1] = -1; });
  perform("lefttrigger", [](JoystickState& pad) { pad.axes[2] = 1, pad.buttons[2] = 1; });
  perform("righttrigger", [](JoystickState& pad) { pad.axes[3] = -1; });
  perform("dpleft", [](JoystickState& pad) { pad.hats[0] = 8; });
  EXPECT_EQ(recorder.get_mapping().guid, "guid");
  EXPECT_THAT(
      recorder.get_mapping().sources,
      testing::UnorderedElementsAre(Pair("a", "b1"), Pair("leftx", "a0"), Pair("lefty", "a1~"),
                                    Pair("lefttrigger", "a2"), Pair("righttrigger", "-a3"), Pair("dpleft", "h0.8")));
}

}  // namespace
}  // namespace myriad::input
