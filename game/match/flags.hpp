// For programs only: whoever includes this links CLI11.
#pragma once

#include <CLI/CLI.hpp>
#include <algorithm>
#include <cstdlib>
#include <format>
#include <string>
#include <vector>

#include "engine/core/parallel.hpp"
#include "engine/core/text.hpp"
#include "game/match/options.hpp"

namespace myriad::match {

inline constexpr float max_seconds = 86'400;

/// Unlike CLI::Range, it refuses NaN.
inline CLI::Validator number_between(double low, double high) {
  const std::string range = std::format("{} to {}", format_decimal(low), format_decimal(high));
  const auto check = [=](const std::string& text) {
    const double value = std::strtod(text.c_str(), nullptr);
    return value >= low && value <= high ? std::string() : std::format("{} is not a number from {}", text, range);
  };
  return {check, range};
}

/// A flag that takes one of `names`, which stand for the enumerators from `first` on.
template <class Value, class Enum>
void add_choice(CLI::App& app, const std::string& flag, Value& value, Enum first, const std::vector<std::string>& names,
                const std::string& help) {
  const auto choose = [&value, first, names](const std::string& name) {
    value = static_cast<Enum>(static_cast<int>(first) + (std::ranges::find(names, name) - names.begin()));
  };
  app.add_option_function<std::string>(flag, choose, help)->check(CLI::IsMember(names));
}

/// The flags that `myriad` and `myriad-sim` share.
inline void add_battle_flags(CLI::App& app, Options& options) {
  sim::Setup& setup = options.setup;
  app.add_option("--mission", setup.mission, "A file in assets/missions, without .toml")->capture_default_str();
  app.add_option("--mod", options.mods.folders, "Lay this folder over the game's content. Later ones win")
      ->allow_extra_args(false)
      ->check(CLI::ExistingDirectory);
  app.add_flag("!--no-installed-mods", options.mods.installed, "Leave out the mods in the user's data folder");
  app.add_option("--ships", setup.ships, "Ships in flight at the start, in both fleets together")
      ->check(number_between(sim::min_ships, sim::max_ships));
  app.add_option("--rocks", setup.rocks, "Asteroids in a belt through the battle")
      ->check(number_between(0, sim::max_rocks));
  app.add_option("--seed", setup.seed, "The same seed gives the same battle")
      ->check(number_between(0, 1e15))
      ->capture_default_str();
  add_choice(app, "--difficulty", setup.difficulty, content::Difficulty::easy,
             {content::difficulty_names.begin(), content::difficulty_names.end()}, "The default is normal");
  add_choice(app, "--class", setup.ship_class, content::ShipClass::interceptor,
             {content::ship_class_names.begin(), content::ship_class_names.begin() + 3},
             "The player's ship. The default is the fighter");
  app.add_option("--ship", setup.ship, "The player's ship: a file in assets/ships, without .toml")->excludes("--class");
  app.add_option("--gun", setup.gun, "In place of the ship's own: a file in assets/weapons, without .toml");
  app.add_option("--launcher", setup.launcher, "The same, for its missiles or torpedoes");
  app.add_option("--sky", setup.sky, "A file in assets/skies, without .toml");
  app.add_option("--side", setup.side, "The fleet to fly for: concord or dominion");
  const CLI::Validator fleet_size = number_between(1, sim::max_fleet);
  app.add_option("--allies", setup.fleet_sizes[0], "Ships in the player's fleet")->check(fleet_size);
  app.add_option("--enemies", setup.fleet_sizes[1], "Ships in the enemy's fleet")->check(fleet_size);
  const CLI::Validator carriers = number_between(0, sim::max_carriers);
  app.add_option("--carriers", setup.carriers[0], "Carriers in the player's fleet")->check(carriers);
  app.add_option("--enemy-carriers", setup.carriers[1], "Carriers in the enemy's fleet")->check(carriers);
  app.add_flag_callback("--no-clumps", [&setup] { setup.clumps = false; }, "Leave out the mission's large asteroids");
  add_choice(app, "--pilot", options.pilot, PilotKind::idle, {pilot_names.begin() + 1, pilot_names.end()},
             "A scripted pilot takes the player's seat");
  app.add_option("--threads", options.threads, "Threads for the simulation. 0: one a core")
      ->check(number_between(0, max_threads));
  app.add_option("--skip", options.skip_seconds, "Seconds to simulate first")->check(number_between(0, max_seconds));
}

}  // namespace myriad::match
