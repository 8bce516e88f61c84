#include "engine/platform/evdev.hpp"

#ifndef __linux__

void myriad::platform::EvdevDevices::scan() {}
std::vector<myriad::input::JoystickState> myriad::platform::EvdevDevices::read_buttonless_devices() { return {}; }

#else

#include <fcntl.h>
#include <libevdev/libevdev.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <bit>
#include <cerrno>
#include <format>
#include <utility>

#include "engine/core/files.hpp"
#include "engine/core/toml_text.hpp"

namespace myriad::platform {
namespace {

constexpr int sony_vendor_id = 0x054c;
constexpr int nintendo_vendor_id = 0x057e;

bool is_hat_code(unsigned code) { return code >= ABS_HAT0X && code <= ABS_HAT3Y; }

/// As GLFW makes it, from the name if the device lacks an id.
std::string format_guid(const libevdev& device) {
  const auto format_id = [](int id) {
    return std::format("{:04x}0000", std::byteswap(static_cast<std::uint16_t>(id)));
  };
  const std::array ids{libevdev_get_id_vendor(&device), libevdev_get_id_product(&device),
                       libevdev_get_id_version(&device)};
  std::string guid = format_id(libevdev_get_id_bustype(&device));
  if (!std::ranges::contains(ids, 0)) return guid + format_id(ids[0]) + format_id(ids[1]) + format_id(ids[2]);
  for (const unsigned char byte : std::string_view(libevdev_get_name(&device)).substr(0, 11))
    guid += std::format("{:02x}", byte);
  guid.resize(32, '0');
  return guid;
}

/// GLFW's name for a button or an axis, which it numbers in the order of their codes. Empty if the device lacks it.
std::string find_source(const libevdev& device, unsigned type, unsigned code) {
  if (libevdev_has_event_code(&device, type, code) == 0) return "";
  int index = 0;
  for (unsigned lower = type == EV_KEY ? BTN_MISC : 0; lower < code; ++lower) {
    if (type == EV_KEY || !is_hat_code(lower)) index += libevdev_has_event_code(&device, type, lower);
  }
  return std::format("{}{}", type == EV_KEY ? 'b' : 'a', index);
}

/// Returns false once the device is unplugged.
bool read_pending_events(libevdev& device) {
  input_event event{};
  for (unsigned mode = LIBEVDEV_READ_FLAG_NORMAL;;) {
    const int status = libevdev_next_event(&device, mode, &event);
    if (status < 0) return status == -EAGAIN;
    if (status == LIBEVDEV_READ_STATUS_SYNC) mode = LIBEVDEV_READ_FLAG_SYNC;
  }
}

}  // namespace

std::optional<input::GamepadMapping> derive_gamepad_mapping(const libevdev& device) {
  const auto find_button = [&](unsigned code) { return find_source(device, EV_KEY, code); };
  const auto find_axis = [&](unsigned code) { return find_source(device, EV_ABS, code); };
  const auto find_hat = [&](int bit) { return find_axis(ABS_HAT0X).empty() ? "" : std::format("h0.{}", bit); };
  input::GamepadMapping mapping{format_guid(device), libevdev_get_name(&device)};
  const auto map_first = [&](const char* control, std::initializer_list<std::string> sources) {
    if (const auto* source = std::ranges::find_if_not(sources, &std::string::empty); source != sources.end())
      mapping.sources[control] = *source;
  };

  // Sony's and Nintendo's drivers name the face buttons by position. The others use BTN_X and BTN_Y for the left and
  // the upper one, which are the same codes the other way round.
  const int vendor = libevdev_get_id_vendor(&device);
  const bool is_positional = vendor == sony_vendor_id || vendor == nintendo_vendor_id;
  map_first("a", {find_button(BTN_SOUTH)});
  map_first("b", {find_button(BTN_EAST)});
  map_first("x", {find_button(is_positional ? BTN_WEST : BTN_X)});
  map_first("y", {find_button(is_positional ? BTN_NORTH : BTN_Y)});
  map_first("back", {find_button(BTN_SELECT)});
  map_first("start", {find_button(BTN_START)});
  map_first("guide", {find_button(BTN_MODE)});
  map_first("leftshoulder", {find_button(BTN_TL)});
  map_first("rightshoulder", {find_button(BTN_TR)});
  map_first("leftstick", {find_button(BTN_THUMBL)});
  map_first("rightstick", {find_button(BTN_THUMBR)});
  // Buttons come first, since the Steam Deck's first hat is a touchpad.
  map_first("dpup", {find_button(BTN_DPAD_UP), find_hat(1)});
  map_first("dpright", {find_button(BTN_DPAD_RIGHT), find_hat(2)});
  map_first("dpdown", {find_button(BTN_DPAD_DOWN), find_hat(4)});
  map_first("dpleft", {find_button(BTN_DPAD_LEFT), find_hat(8)});
  map_first("leftx", {find_axis(ABS_X)});
  map_first("lefty", {find_axis(ABS_Y)});

  // Z and RZ are the triggers if RX and RY are the right stick, and otherwise that stick.
  const bool has_rotation_axes = !find_axis(ABS_RX).empty() && !find_axis(ABS_RY).empty();
  map_first("rightx", {find_axis(has_rotation_axes ? ABS_RX : ABS_Z)});
  map_first("righty", {find_axis(has_rotation_axes ? ABS_RY : ABS_RZ)});
  map_first("lefttrigger", {find_axis(has_rotation_axes ? ABS_Z : ABS_BRAKE), find_button(BTN_TL2)});
  map_first("righttrigger", {find_axis(has_rotation_axes ? ABS_RZ : ABS_GAS), find_button(BTN_TR2)});

  const auto is_mapped = [&](const char* control) { return mapping.sources.contains(control); };
  if (!std::ranges::all_of(std::array{"a", "b", "start", "leftx", "lefty", "rightx", "righty"}, is_mapped))
    return std::nullopt;
  return mapping;
}

std::optional<input::JoystickState> read_buttonless_device(const libevdev& device) {
  if (libevdev_has_event_type(&device, EV_KEY) != 0 || libevdev_has_property(&device, INPUT_PROP_ACCELEROMETER) != 0)
    return std::nullopt;
  input::JoystickState state{.name = escape_invalid_utf8(libevdev_get_name(&device)), .guid = format_guid(device)};
  for (unsigned code = 0; code < ABS_MT_SLOT; ++code) {
    const input_absinfo* axis = libevdev_get_abs_info(&device, code);
    if (axis == nullptr || is_hat_code(code)) continue;
    const double range = std::max(static_cast<double>(axis->maximum) - axis->minimum, 1.0);
    state.axes.push_back(static_cast<float>(2 * (static_cast<double>(axis->value) - axis->minimum) / range - 1));
  }
  return state.axes.empty() ? std::nullopt : std::optional(state);
}

void EvdevDevices::scan() {
  next_scan_ = std::chrono::steady_clock::now() + std::chrono::seconds(1);
  for (const std::filesystem::path& path : files_in("/dev/input")) {
    struct stat status{};
    if (!path.filename().string().starts_with("event") || stat(path.c_str(), &status) != 0 ||
        inodes_[path] == status.st_ino)
      continue;
    // udev grants access a moment after the node appears, so a failure is tried again.
    const int descriptor = open(path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0) continue;
    inodes_[path] = status.st_ino;
    const std::shared_ptr<libevdev> device(libevdev_new(), [descriptor](libevdev* owned) {
      libevdev_free(owned);
      close(descriptor);
    });
    if (libevdev_set_fd(device.get(), descriptor) != 0) continue;
    if (auto mapping = derive_gamepad_mapping(*device)) derived_mappings_.push_back(*std::move(mapping));
    if (read_buttonless_device(*device)) buttonless_devices_.push_back(device);
  }
}

std::vector<input::JoystickState> EvdevDevices::read_buttonless_devices() {
  if (std::chrono::steady_clock::now() >= next_scan_) scan();
  std::erase_if(buttonless_devices_, [](const auto& device) { return !read_pending_events(*device); });
  std::vector<input::JoystickState> states;
  states.reserve(buttonless_devices_.size());
  for (const auto& device : buttonless_devices_) states.push_back(*read_buttonless_device(*device));
  return states;
}

}  // namespace myriad::platform

#endif
