#include "engine/input/mapping_recorder.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <format>
#include <ranges>

namespace myriad::input {
namespace {

using StepKind = MappingRecorder::Step::Kind;

constexpr float min_axis_travel = 0.6F;
constexpr float max_rest_travel = 0.3F;

constexpr auto mapping_steps = std::to_array<MappingRecorder::Step>({
    {"a", "Press A, the lower face button."},
    {"b", "Press B, the right face button."},
    {"x", "Press X, the left face button."},
    {"y", "Press Y, the upper face button."},
    {"leftx", "Push the left stick right.", StepKind::stick_axis},
    {"lefty", "Push the left stick down.", StepKind::stick_axis},
    {"rightx", "Push the right stick right.", StepKind::stick_axis},
    {"righty", "Push the right stick down.", StepKind::stick_axis},
    {"lefttrigger", "Pull the left trigger all the way.", StepKind::trigger},
    {"righttrigger", "Pull the right trigger all the way.", StepKind::trigger},
    {"leftshoulder", "Press the left bumper."},
    {"rightshoulder", "Press the right bumper."},
    {"dpup", "Press up on the D-pad."},
    {"dpright", "Press right on the D-pad."},
    {"dpdown", "Press down on the D-pad."},
    {"dpleft", "Press left on the D-pad."},
    {"back", "Press Back, also called Select or View."},
    {"start", "Press Start, also called Menu or Options."},
    {"leftstick", "Click the left stick."},
    {"rightstick", "Click the right stick."},
});

bool is_at_rest(const JoystickState& device, const JoystickState& rest) {
  return device.buttons == rest.buttons && device.hats == rest.hats &&
         std::ranges::equal(device.axes, rest.axes,
                            [](float now, float then) { return std::abs(now - then) < max_rest_travel; });
}

/// A button takes one half of an axis, as does a trigger whose axis rests at its middle.
std::string format_axis_source(std::ptrdiff_t index, float rest, float travel, StepKind kind) {
  const bool is_half = kind == StepKind::button || (kind == StepKind::trigger && std::abs(rest) < 0.5F);
  if (is_half) return std::format("{}a{}", travel > 0 ? '+' : '-', index);
  return std::format("a{}{}", index, travel > 0 ? "" : "~");
}

}  // namespace

std::span<const MappingRecorder::Step> MappingRecorder::get_steps() { return mapping_steps; }

void MappingRecorder::choose_device(std::span<const JoystickState> devices) {
  for (const auto& [device, previous] : std::views::zip(devices, previous_devices_)) {
    if (device.guid != previous.guid || std::ranges::equal(device.buttons, previous.buttons, std::less_equal()))
      continue;
    mapping_ = {device.guid, device.name};
    rest_state_ = previous;
    // The button that opened this may still have been down.
    std::ranges::transform(previous.buttons, device.buttons, rest_state_.buttons.begin(),
                           std::bit_and<unsigned char>());
    return;
  }
  previous_devices_.assign_range(devices);
}

std::string MappingRecorder::find_active_source(const JoystickState& device, Step::Kind kind) const {
  std::vector<std::string> sources;
  const auto add_source = [&](std::string source) {
    const auto is_same_input = [&](const std::string& other) {
      return other == source || other + "~" == source || other == source + "~";
    };
    if (std::ranges::none_of(std::views::values(mapping_.sources), is_same_input)) sources.push_back(std::move(source));
  };
  for (const auto [index, now, rest] : std::views::zip(std::views::iota(0), device.axes, rest_state_.axes)) {
    if (std::abs(now - rest) > min_axis_travel) add_source(format_axis_source(index, rest, now - rest, kind));
  }
  if (kind != StepKind::stick_axis) {
    for (const auto [index, now, rest] : std::views::zip(std::views::iota(0), device.buttons, rest_state_.buttons)) {
      if (now > rest) add_source(std::format("b{}", index));
    }
    for (const auto [index, directions] : std::views::enumerate(device.hats)) {
      if (std::has_single_bit(directions)) add_source(std::format("h{}.{}", index, directions));
    }
  }
  return sources.empty() ? "" : sources.front();
}

void MappingRecorder::update(std::span<const JoystickState> devices) {
  if (mapping_.guid.empty()) choose_device(devices);
  if (mapping_.guid.empty() || is_complete()) return;
  // Two devices of one model have the same GUID, and either may answer.
  bool are_all_at_rest = true;
  for (const JoystickState& device : devices) {
    if (device.guid != mapping_.guid || is_at_rest(device, rest_state_)) continue;
    are_all_at_rest = false;
    if (is_waiting_for_release_) continue;
    const Step& step = mapping_steps[step_index_];
    if (std::string source = find_active_source(device, step.kind); !source.empty()) {
      mapping_.sources[step.control] = std::move(source);
      is_waiting_for_release_ = true;
      ++step_index_;
    }
  }
  if (are_all_at_rest) is_waiting_for_release_ = false;
}

void MappingRecorder::skip_step() {
  if (!mapping_.guid.empty() && !is_complete()) ++step_index_;
}

}  // namespace myriad::input
