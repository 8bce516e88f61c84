#include "game/settings/keys.hpp"

#include <algorithm>
#include <cmath>
#include <format>
#include <utility>

#include "engine/core/text.hpp"
#include "game/settings/action_table.hpp"

namespace myriad::settings {
namespace {

/// `read` is given the value only if it is a `Type`.
template <class Type>
Key key_of(std::string name, std::string expected, auto read, auto write) {
  return {std::move(name), std::move(expected),
          [read](const Value& value, Settings& settings) {
            return std::holds_alternative<Type>(value) && read(std::get<Type>(value), settings);
          },
          [write](const Settings& settings) { return Value(Type(write(settings))); }};
}

/// A member that takes any value which is `allowed`.
template <class Type, class Member>
Key plain(std::string name, std::string expected, Member Settings::* member, auto allowed) {
  const auto read = [member, allowed](Type value, Settings& settings) {
    if (allowed(value)) settings.*member = static_cast<Member>(value);
    return allowed(value);
  };
  Key key = key_of<Type>(std::move(name), std::move(expected), read, std::mem_fn(member));
  if (!std::is_same_v<Type, bool>) key.remark = key.expected;
  return key;
}

Key flag(std::string name, bool Settings::* member) {
  return plain<bool>(std::move(name), "true or false", member, [](bool /*either*/) { return true; });
}

Key number(std::string name, float Settings::* member, Limits limits) {
  return plain<double>(std::move(name), std::format("a number from {} to {}", limits.low, limits.high), member,
                       [limits](double value) { return value >= limits.low && value <= limits.high; });
}

bool is_whole(double value, int low, int high) { return value >= low && value <= high && value == std::floor(value); }

Key make_window_side_key(std::string name, int Settings::* member) {
  constexpr auto low = static_cast<int>(limits::window_side.low);
  constexpr auto high = static_cast<int>(limits::window_side.high);
  return plain<double>(std::move(name), std::format("0 for automatic, or a whole number from {} to {}", low, high),
                       member, [](double value) { return value == 0 || is_whole(value, low, high); });
}

Key quality() {
  const auto read = [](const std::string& text, Settings& settings) {
    const auto* found = std::ranges::find(quality_names, lower_case(trimmed(text)));
    if (found != quality_names.end()) settings.quality = static_cast<Quality>(found - quality_names.begin());
    return found != quality_names.end();
  };
  const auto write = [](const Settings& settings) { return quality_names[std::to_underlying(settings.quality)]; };
  Key key = key_of<std::string>("quality", R"("auto", "low", "medium" or "high")", read, write);
  key.remark = key.expected;
  return key;
}

Key joystick(std::size_t index) {
  const auto read = [index](const std::string& name, Settings& settings) {
    settings.joysticks[index] = name;
    return true;
  };
  return key_of<std::string>(std::format("joystick_{}", index + 1), "a device's name in quotes", read,
                             [index](const Settings& settings) { return settings.joysticks[index]; });
}

Key binding(const ActionFacts& facts) {
  const auto read = [action = facts.action](const std::string& list, Settings& settings) {
    settings.bindings.parse(action, list);
    return true;
  };
  const auto write = [action = facts.action](const Settings& settings) { return settings.bindings.text_of(action); };
  Key key = key_of<std::string>(std::format("bind_{}", facts.name),
                                R"(controls in one pair of quotes, as in "W, Pad A")", read, write);
  if (!facts.fixed.empty()) key.remark = std::format("and always {}", facts.fixed);
  return key;
}

std::vector<Key> list_keys() {
  std::vector<Key> all;
  const auto group = [&](std::string_view heading, std::vector<Key> members) {
    members.front().heading = heading;
    all.insert(all.end(), members.begin(), members.end());
  };
  group("Display", {flag("fullscreen", &Settings::fullscreen),
                    plain<double>("monitor", "a whole number from 1 to 16", &Settings::monitor,
                                  [](double value) { return is_whole(value, 1, 16); }),
                    make_window_side_key("window_width", &Settings::window_width),
                    make_window_side_key("window_height", &Settings::window_height),
                    flag("window_maximized", &Settings::window_maximized), flag("vsync", &Settings::vsync),
                    plain<double>("frame_cap", "0 for none, or a whole number from 10 to 1000", &Settings::frame_cap,
                                  [](double value) { return value == 0 || is_whole(value, 10, 1000); }),
                    quality(), number("render_scale", &Settings::render_scale, limits::render_scale),
                    number("field_of_view", &Settings::field_of_view, limits::field_of_view),
                    number("interface_scale", &Settings::interface_scale, limits::interface_scale)});
  group("Sound",
        {number("master_volume", &Settings::master_volume, limits::share),
         number("effects_volume", &Settings::effects_volume, limits::share),
         number("music_volume", &Settings::music_volume, limits::share),
         number("interface_volume", &Settings::interface_volume, limits::share), flag("hrtf", &Settings::hrtf)});
  group("Comfort", {number("shake", &Settings::shake, limits::share), flag("flashes", &Settings::flashes),
                    flag("speed_effects", &Settings::speed_effects)});
  group("Mouse and sticks", {number("mouse_sensitivity", &Settings::mouse_sensitivity, limits::sensitivity),
                             flag("mouse_invert", &Settings::mouse_invert),
                             number("stick_sensitivity", &Settings::stick_sensitivity, limits::sensitivity),
                             flag("stick_invert", &Settings::stick_invert),
                             number("gamepad_dead_zone", &Settings::gamepad_dead_zone, limits::dead_zone),
                             number("gamepad_curve", &Settings::gamepad_curve, limits::curve),
                             number("joystick_dead_zone", &Settings::joystick_dead_zone, limits::dead_zone),
                             number("joystick_curve", &Settings::joystick_curve, limits::curve)});
  static_assert(input::joystick_count == 4);
  group("A joystick takes the first free number when it is first used",
        {joystick(0), joystick(1), joystick(2), joystick(3)});
  std::vector<Key> bindings;
  for (const ActionFacts& facts : action_table()) bindings.push_back(binding(facts));
  group("Keys are named by their place on a US keyboard", bindings);
  return all;
}

}  // namespace

std::span<const Key> keys() {
  static const std::vector<Key> all = list_keys();
  return all;
}

}  // namespace myriad::settings
