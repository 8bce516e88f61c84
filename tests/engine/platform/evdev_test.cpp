#include <gmock/gmock.h>
#include <libevdev/libevdev.h>

#include "engine/core/files.hpp"
#include "engine/platform/evdev.hpp"

namespace myriad::platform {
namespace {

using testing::IsSupersetOf;
using testing::Pair;
using Codes = std::vector<unsigned>;

/// A USB device in memory, with the capabilities that its driver would announce. Its axes run from 0 to 200.
std::shared_ptr<libevdev> make_device(int vendor, int product, const Codes& buttons, const Codes& axes) {
  std::shared_ptr<libevdev> device(libevdev_new(), libevdev_free);
  libevdev_set_name(device.get(), "Device");
  libevdev_set_id_bustype(device.get(), BUS_USB);
  libevdev_set_id_vendor(device.get(), vendor);
  libevdev_set_id_product(device.get(), product);
  libevdev_set_id_version(device.get(), 0x8111);
  const input_absinfo range{.maximum = 200};
  for (const unsigned code : buttons) libevdev_enable_event_code(device.get(), EV_KEY, code, nullptr);
  for (const unsigned code : axes) libevdev_enable_event_code(device.get(), EV_ABS, code, &range);
  return device;
}

const Codes common_buttons{BTN_SOUTH, BTN_EAST,   BTN_NORTH, BTN_WEST, BTN_TL,     BTN_TR,    BTN_TL2,
                           BTN_TR2,   BTN_SELECT, BTN_START, BTN_MODE, BTN_THUMBL, BTN_THUMBR};

TEST(Evdev, ADualSenseEdgeGetsThePackagedLayoutOfADualSense) {
  Faults errors;
  const auto packaged = input::parse_mappings(read_file(data_directory() / "gamecontrollerdb.txt"), "packaged", errors);
  EXPECT_THAT(errors.lines(), testing::IsEmpty());
  const auto edge =
      make_device(0x054c, 0x0df2, common_buttons, {ABS_X, ABS_Y, ABS_Z, ABS_RX, ABS_RY, ABS_RZ, ABS_HAT0X, ABS_HAT0Y});
  const input::GamepadMapping derived = derive_gamepad_mapping(*edge).value();
  EXPECT_EQ(derived.guid, "030000004c050000f20d000011810000");
  EXPECT_EQ(derived.sources, find_mapping(packaged, "030000004c050000e60c000011810000").value().sources);
}

TEST(Evdev, TheRightStickAndTheTriggersAreFoundInEachDriversLayout) {
  const auto bluetooth_xbox = make_device(0x045e, 0x0b13, common_buttons,
                                          {ABS_X, ABS_Y, ABS_Z, ABS_RZ, ABS_GAS, ABS_BRAKE, ABS_HAT0X, ABS_HAT0Y});
  EXPECT_THAT(derive_gamepad_mapping(*bluetooth_xbox).value().sources,
              IsSupersetOf({Pair("x", "b2"), Pair("rightx", "a2"), Pair("righty", "a3"), Pair("lefttrigger", "a5"),
                            Pair("righttrigger", "a4"), Pair("dpdown", "h0.4")}));

  Codes buttons = common_buttons;
  buttons.append_range(Codes{BTN_THUMB, BTN_THUMB2, BTN_DPAD_UP, BTN_DPAD_DOWN, BTN_DPAD_LEFT, BTN_DPAD_RIGHT});
  const auto steam_deck =
      make_device(0x28de, 0x1205, buttons, {ABS_X, ABS_Y, ABS_RX, ABS_RY, ABS_HAT0X, ABS_HAT0Y, ABS_HAT2X, ABS_HAT2Y});
  EXPECT_THAT(derive_gamepad_mapping(*steam_deck).value().sources,
              IsSupersetOf({Pair("a", "b2"), Pair("rightx", "a2"), Pair("lefttrigger", "b8"), Pair("dpup", "b15")}));
}

TEST(Evdev, AFlightStickIsNeitherAGamepadNorButtonless) {
  const auto stick = make_device(1, 2, {BTN_TRIGGER, BTN_THUMB}, {ABS_X, ABS_Y, ABS_Z, ABS_RZ});
  EXPECT_EQ(derive_gamepad_mapping(*stick), std::nullopt);
  EXPECT_FALSE(read_buttonless_device(*stick));
}

TEST(Evdev, PedalsAreReadAndAMotionSensorIsNot) {
  const auto pedals = make_device(1, 2, {}, {ABS_X, ABS_Y, ABS_RZ});
  libevdev_set_event_value(pedals.get(), EV_ABS, ABS_RZ, 150);
  EXPECT_THAT(read_buttonless_device(*pedals).value().axes, testing::ElementsAre(-1, -1, 0.5F));
  libevdev_enable_property(pedals.get(), INPUT_PROP_ACCELEROMETER);
  EXPECT_FALSE(read_buttonless_device(*pedals));
}

}  // namespace
}  // namespace myriad::platform
