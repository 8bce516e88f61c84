#include "game/ui/settings/option_rows.hpp"

#include <algorithm>
#include <format>
#include <utility>

namespace myriad::ui {
namespace {

using settings::Settings;
namespace limits = settings::limits;

std::string percent(float share) { return std::format("{:.0f}%", 100 * share); }

Range range_of(settings::Limits limits, float step) {
  return {static_cast<float>(limits.low), static_cast<float>(limits.high), step};
}

Row share_row(std::string label, float& share, std::string help) {
  return slider(std::move(label), share, range_of(limits::share, 0.05F), share > 0 ? percent(share) : "Off",
                std::move(help));
}

/// A value that was typed into the file is offered among the stops.
template <class Value>
Row stops_row(std::string label, Value& value, std::vector<Value> stops, auto name_of, std::string help) {
  const auto place = std::ranges::lower_bound(stops, value);
  Choice choice{.index = static_cast<std::size_t>(place - stops.begin())};
  if (place == stops.end() || *place != value) stops.insert(place, value);
  for (const Value stop : stops) choice.names.push_back(name_of(stop));
  choice.set = [&value, stops](std::size_t index) { value = stops[index]; };
  return {std::move(label), std::move(choice), std::move(help)};
}

Row monitor_row(int& monitor, const std::vector<std::string>& names) {
  std::vector<int> numbers;
  numbers.reserve(names.size());
  for (int number = 1; number <= std::ssize(names); ++number) numbers.push_back(number);
  const auto name_of = [&](int number) {
    return std::format("{}: {}", number, number <= std::ssize(names) ? names[number - 1] : "not connected");
  };
  return stops_row("Monitor", monitor, numbers, name_of, "While it is not connected, the game uses the main one.");
}

Row sensitivity_row(float& sensitivity, std::string help) {
  // The file allows far more, which would leave the slider no room where it is wanted.
  constexpr Range usual{0.1F, 4, 0.05F};
  return slider("Sensitivity", sensitivity, usual, std::format("{:.2f}", sensitivity), std::move(help));
}

void add_response_rows(std::vector<Row>& rows, const char* device, float& dead_zone, float& curve) {
  rows.push_back(slider(std::format("{} dead zone", device), dead_zone, range_of(limits::dead_zone, 0.01F),
                        percent(dead_zone), "Raise it if the ship turns or rolls while the stick is at rest."));
  rows.push_back(slider(std::format("{} curve", device), curve, range_of(limits::curve, 0.1F),
                        curve < 1.01F ? "Linear" : std::format("{:.1f}", curve),
                        "A higher curve makes small movements finer. Full tilt is the same."));
}

}  // namespace

std::vector<Row> display_rows(Settings& settings, const Hardware& hardware) {
  std::vector<std::string> qualities{"", "Low", "Medium", "High"};
  qualities.front() = std::format("Automatic: {}", qualities[std::to_underlying(hardware.automatic_quality)]);
  const auto cap_name = [](int cap) { return cap == 0 ? "None" : std::format("{} a second", cap); };
  return {
      choice("Mode", settings.fullscreen, {"Window", "Full screen"}, "Full screen keeps the monitor's own resolution."),
      monitor_row(settings.monitor, hardware.monitors),
      toggle("Vsync", settings.vsync, "On, the picture never tears. Off, it answers the mouse a little sooner."),
      stops_row("Frame cap", settings.frame_cap, {0, 30, 60, 75, 90, 120, 144, 165, 240, 360}, cap_name,
                "Fewer frames save power and keep the fans quiet."),
      choice("Quality", settings.quality, qualities,
             "Medium adds bloom, shadows and reflections. High sharpens them and draws more of the battle."),
      slider("Render scale", settings.render_scale, range_of(limits::render_scale, 0.05F),
             percent(settings.render_scale), "Below 100% is faster and softer, above is smoother. Text stays sharp."),
      slider("Field of view", settings.field_of_view, range_of(limits::field_of_view, 1),
             std::format("{:.0f}°", settings.field_of_view),
             "From top to bottom. A wider picture shows more at the sides."),
      // Not a slider, which would move under the cursor that drags it.
      stops_row("Interface scale", settings.interface_scale, {0.7F, 0.8F, 0.9F, 1, 1.1F, 1.25F, 1.5F}, percent,
                "The size of the HUD and the menus, up to what the picture has room for."),
  };
}

std::vector<Row> sound_rows(Settings& settings) {
  return {
      share_row("Volume", settings.master_volume, "Of everything."),
      share_row("Effects", settings.effects_volume, "Guns, engines and explosions."),
      share_row("Music", settings.music_volume, "It follows the danger."),
      share_row("Instruments", settings.interface_volume,
                "Warnings, hit markers, the missile lock, the radio and menus."),
      choice("Listening on", settings.hrtf, {"Speakers", "Headphones (HRTF)"},
             "With HRTF, headphones place sounds above, below and behind you."),
  };
}

std::vector<Row> comfort_rows(Settings& settings) {
  return {
      share_row("Camera shake", settings.shake, "From hits, blasts, your guns and the boost."),
      toggle(
          "Flashes", settings.flashes,
          "Off, explosions burn without their glare, hulls do not light up, and the HUD neither pulses nor reddens."),
      toggle("Speed effects", settings.speed_effects,
             "Off, no dust streaks past, and the view neither widens nor drops back with speed."),
  };
}

std::vector<Row> steering_rows(Settings& settings) {
  std::vector<Row> rows{
      heading("Mouse"),
      sensitivity_row(settings.mouse_sensitivity, "How far the aim turns for a movement of the mouse."),
      toggle("Invert", settings.mouse_invert, "Pull the mouse back to aim up."),
      heading("Sticks"),
      sensitivity_row(settings.stick_sensitivity, "How fast the aim turns at full tilt, or while a key aims."),
      toggle("Invert", settings.stick_invert, "Swaps aiming up and aiming down."),
  };
  add_response_rows(rows, "Gamepad", settings.gamepad_dead_zone, settings.gamepad_curve);
  add_response_rows(rows, "Joystick", settings.joystick_dead_zone, settings.joystick_curve);
  return rows;
}

}  // namespace myriad::ui
