#include "game/app/options.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <format>

#include "engine/core/command_line.hpp"
#include "game/app/setting_flags.hpp"
#include "game/match/flags.hpp"

namespace myriad::app {
namespace {

using match::add_choice;
using match::number_between;

constexpr int max_frames = 1'000'000;

void add_switch(CLI::App& app, const std::string& flag, bool& value, const std::string& help) {
  app.add_option_function<std::string>(
         flag, [&value](const std::string& text) { value = text == "on"; }, help)
      ->check(CLI::IsMember({"on", "off"}));
}

void add_picture_flags(CLI::App& app, Options& options) {
  app.add_option_function<std::array<int, 2>>(
         "--size", [&](const std::array<int, 2>& size) { options.size = {size[0], size[1]}; },
         "Of the window, as in 1280x720")
      ->delimiter('x')
      ->type_name("WxH")
      ->transform(decimal_integer)
      ->check(number_between(settings::limits::window_side.low, settings::limits::window_side.high));
  add_choice(app, "--camera", options.camera, view::CameraMode::chase, {"chase", "cockpit", "look-back"},
             "The default is chase");
  add_switch(app, "--hud", options.hud, "The default is on");
  std::vector<std::string> screens(ui::front_names.begin(), ui::front_names.end());
  screens.emplace_back("settings");
  screens.insert(screens.end(), ui::screen_names.begin(), ui::screen_names.end());
  app.add_option("--screen", "Where to start. results and upgrade first simulate the battle as far as that")
      ->type_name("TEXT")
      ->check(CLI::IsMember(screens));
  app.add_flag("--overlay", options.overlay, "Start with the debug overlay open");
}

void add_capture_flags(CLI::App& app, Options& options) {
  CLI::Option* frames = app.add_option("--frames", options.frames,
                                       "Draw this many frames a tick apart, print their times as JSON and exit")
                            ->check(number_between(1, max_frames));
  const auto check_picture = [](const std::string& text) {
    const std::filesystem::path file = std::filesystem::absolute(text.empty() ? "." : text);
    if (file.extension() != ".png") return std::format("{} does not end in .png", text);
    return CLI::ExistingDirectory(file.parent_path().string());
  };
  app.add_option("--screenshot", options.screenshot, "Save the last frame")
      ->type_name("FILE.png")
      ->check(check_picture);
  app.add_option("--record", options.record, "Save every frame there, as 0001.png and so on")
      ->check(CLI::ExistingDirectory)
      ->needs(frames);
  app.add_flag("--trace", options.trace, "Print the player's state as a line of JSON after every frame");
  app.add_flag("--compare-culling", options.culling.compare,
               "Also collect each display list by scanning, and time both ways");

  using Orbit = std::tuple<std::string, float, float, float>;
  const std::vector<std::string> subjects{"player", "battle", "own-carrier", "enemy-carrier"};
  const auto set_orbit = [&options, subjects](const Orbit& orbit) {
    const auto& [name, distance, yaw, pitch] = orbit;
    const auto subject = static_cast<FixedOrbit::Subject>(std::ranges::find(subjects, name) - subjects.begin());
    options.orbit = {subject, distance, yaw, pitch};
  };
  app.add_option_function<Orbit>(
         "--orbit", set_orbit, "Watch player, battle, own-carrier or enemy-carrier from outside. In metres and degrees")
      ->delimiter(',')
      ->type_name("SUBJECT,DISTANCE,YAW,PITCH")
      ->check(CLI::IsMember(subjects).application_index(0).description(""))
      ->check(number_between(1, 1e6).application_index(1).description(""))
      ->check(number_between(-360, 360).application_index(2).description(""))
      ->check(number_between(-90, 90).application_index(3).description(""));
}

void add_hangar_flags(CLI::App& app, Options& options) {
  view::HangarRequest& turntable = options.turntable;
  CLI::Option* hangar = app.add_option_function<std::string>(
                               "--hangar", [&](const std::string& model) { options.hangar = model; },
                               "Show a ship by its name, or any model file, on a turntable")
                            ->type_name("[FILE]")
                            ->expected(0, 1);
  app.add_option("--yaw", turntable.yaw_degrees, "0 shows the tail and 180 the nose")
      ->check(number_between(-360, 360))
      ->needs(hangar);
  app.add_option("--pitch", turntable.pitch_degrees, "Degrees above the model")
      ->check(number_between(-88, 88))
      ->needs(hangar);
  app.add_option("--zoom", turntable.zoom, "At 1 the model fills the picture")
      ->check(number_between(min_hangar_zoom, max_hangar_zoom))
      ->needs(hangar);
  app.add_option("--detail", turntable.level_of_detail, "The level of detail. 0 is the finest")
      ->check(number_between(0, hangar_details - 1))
      ->needs(hangar);
  app.add_flag("--wrecked", turntable.wrecked, "Show the parts wrecked")->needs(hangar);
  add_switch(app, "--shapes", turntable.collision_shapes, "Collision shapes and hardpoints. The default is on");
}

/// --screen decides if it is given. Otherwise any flag that is about a battle starts one.
void choose_start(const CLI::App& app, Options& options) {
  const auto is_about_a_battle = [](const CLI::Option* flag) {
    const auto is_among = [&](std::initializer_list<std::string_view> names) {
      return std::ranges::contains(names, flag->get_name());
    };
    if (flag->get_group() == "Battle") return !is_among({"--mod", "--no-installed-mods", "--threads"});
    return is_among({"--camera", "--hud", "--overlay", "--orbit", "--compare-culling"});
  };
  if (std::ranges::none_of(app.parse_order(), is_about_a_battle)) options.front = ui::FrontId::title;
  if (app.count("--screen") == 0) return;

  const auto name = app["--screen"]->as<std::string>();
  options.settings_first = name == "settings";
  options.front = ui::FrontId::title;
  if (const auto* const front = std::ranges::find(ui::front_names, name); front != ui::front_names.end()) {
    options.front = static_cast<ui::FrontId>(front - ui::front_names.begin());
  } else if (!options.settings_first) {
    options.front.reset();
    options.screen = static_cast<ui::ScreenId>(std::ranges::find(ui::screen_names, name) - ui::screen_names.begin());
  }
  if (options.screen != ui::ScreenId::upgrade) return;
  // Somebody has to clear a wave first.
  if (app.count("--mission") == 0) options.battle.setup.mission = "survival";
  if (app.count("--pilot") == 0) options.battle.pilot = match::PilotKind::ace;
}

}  // namespace

std::optional<Options> parse_options(int argc, const char* const* argv) {
  Options options;
  CLI::App app("Myriad: one pilot in a battle of thousands. With no battle flags it opens the title screen.", "myriad");
  const auto group = [&](const char* title) { app.option_defaults()->group(title); };
  group("Battle");
  match::add_battle_flags(app, options.battle);
  group("Picture");
  add_picture_flags(app, options);
  group("Settings, for this run only");
  add_setting_flags(app, options.overrides);
  group("Capturing and measuring");
  add_capture_flags(app, options);
  group("Mods");
  app.add_option("--check-content", options.check_content, "List the faults of the mod in that folder, and exit")
      ->check(CLI::ExistingDirectory);
  group("Hangar");
  add_hangar_flags(app, options);
  if (!parse_command_line(app, argc, argv)) return std::nullopt;
  choose_start(app, options);
  if (options.size) {
    // A size asks for a window, unless --fullscreen says otherwise.
    options.overrides.insert(options.overrides.begin(), [](settings::Settings& stored) { stored.fullscreen = false; });
  }
  return options;
}

}  // namespace myriad::app
