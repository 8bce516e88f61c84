// The flags that stand in for stored settings during one run.
#pragma once

#include "game/match/flags.hpp"
#include "game/settings/settings_file.hpp"

namespace myriad::app {

inline void add_setting_flags(CLI::App& app, std::vector<settings::Override>& overrides) {
  using settings::Settings;
  namespace limits = settings::limits;
  const auto change = [&overrides](auto member, auto value) {
    overrides.emplace_back([=](Settings& stored) { stored.*member = value; });
  };
  const auto add_toggle = [&](const char* flags, const char* help, auto... members) {
    app.add_flag_function(flags, [=](std::int64_t count) { (change(members, count > 0), ...); }, help);
  };
  const auto add_number = [&](const char* flag, settings::Limits range, const char* help, auto... members) {
    app.add_option_function<float>(
           flag, [=](float value) { (change(members, value), ...); }, help)
        ->check(match::number_between(range.low, range.high));
  };

  add_toggle("--fullscreen,!--windowed", "Fill the monitor", &Settings::fullscreen);
  const std::vector<std::string> qualities(settings::quality_names.begin(), settings::quality_names.end());
  const auto set_quality = [=](const std::string& name) {
    change(&Settings::quality, static_cast<settings::Quality>(std::ranges::find(qualities, name) - qualities.begin()));
  };
  app.add_option_function<std::string>("--quality", set_quality, "auto is the highest that keeps the frame rate")
      ->check(CLI::IsMember(qualities));
  add_number("--sensitivity", limits::sensitivity, "Scales the mouse and the sticks", &Settings::mouse_sensitivity,
             &Settings::stick_sensitivity);
  add_toggle("--invert,!--no-invert", "Pull back to aim up", &Settings::mouse_invert, &Settings::stick_invert);
  add_number("--volume", limits::share, "Of everything", &Settings::master_volume);
  add_number("--effects-volume", limits::share, "Of the battle", &Settings::effects_volume);
  add_number("--music-volume", limits::share, "Of the music", &Settings::music_volume);
  add_number("--interface-volume", limits::share, "Of warnings and menus", &Settings::interface_volume);
  add_toggle("--hrtf,!--no-hrtf", "Binaural sound, for headphones", &Settings::hrtf);
}

}  // namespace myriad::app
