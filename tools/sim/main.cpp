// myriad-sim: a battle without a window.
#include <array>
#include <format>
#include <nlohmann/json.hpp>
#include <print>
#include <utility>

#include "engine/collision/simd.hpp"
#include "engine/core/command_line.hpp"
#include "engine/core/error.hpp"
#include "game/match/flags.hpp"
#include "game/match/trial.hpp"
#include "tools/sim/balance.hpp"
#include "tools/sim/path_log.hpp"
#include "tools/sim/story_log.hpp"

namespace myriad {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::uint32_t balance_seeds = 20;

struct Request {
  match::Options options{.pilot = match::PilotKind::idle};
  float seconds = 1800;
  std::optional<std::uint32_t> battles;
  bool balance = false;
  bool list_missions = false;
  bool story = false;
  std::string simd{collision::instruction_sets().front()};
  float cell_size = 0;
  std::string assets;
  std::string paths;
};

Json to_json(const match::Trial& trial, const content::Content& content, std::uint64_t seed) {
  constexpr std::array winners{"none", "player", "enemy"};
  const match::Outcome outcome = trial.outcome.value_or(match::Outcome{});
  Json systems = Json::object();
  for (const sim::SystemTime& system : trial.systems) systems[std::string(system.name)] = system.ms;
  Json kills = Json::object();
  for (std::size_t weapon = 0; weapon < content.weapons.size(); ++weapon) {
    kills[content.weapons[weapon].name] = trial.kills_by[weapon];
  }
  const auto fleet = [&](sim::Side side) {
    return Json{{"ships", trial.fleets[side].ships},
                {"reserves", trial.fleets[side].reserves},
                {"carrier_health", trial.fleets[side].carrier_health},
                {"carrier_parts", trial.parts[side]},
                {"carrier_parts_harmed", trial.parts_harmed[side]}};
  };
  return {{"seed", seed},
          {"seconds", trial.seconds},
          {"tick_ms_median", trial.tick_ms_median},
          {"tick_ms_p99", trial.tick_ms_p99},
          {"ships_alive_mean", trial.ships_alive_mean},
          {"shots", trial.tally.shots},
          {"kills", trial.tally.kills},
          {"crash_deaths", trial.tally.crash_deaths},
          {"first_kill_seconds", trial.first_kill_seconds ? Json(*trial.first_kill_seconds) : Json()},
          {"player_kills", trial.player_kills},
          {"player_deaths", trial.player_deaths},
          {"player_seconds_alive", trial.player_seconds_alive},
          {"player_share_of_carrier_damage", trial.player_carrier_damage / std::max(trial.fleet_carrier_damage, 1.0F)},
          {"winner", winners[std::to_underlying(trial.winner)]},
          {"reason", outcome.reason},
          {"bonus", outcome.bonus},
          {"medal", content::medal_names[std::to_underlying(outcome.medal)]},
          {"waves_cleared", trial.waves_cleared},
          {"score", trial.score},
          {"state_hash", std::format("{:016x}", trial.state_hash)},
          {"player_fleet", fleet(sim::player_side)},
          {"enemy_fleet", fleet(sim::enemy_side)},
          {"kills_by_weapon", kills},
          {"system_ms_mean", systems}};
}

void fight(const Request& request) {
  const Layers base = request.assets.empty() ? content::base_layers() : Layers{{request.assets}};
  const auto content = content::load_content(content::with_mods(base, request.options.mods));
  if (request.list_missions) {
    for (const content::Mission* mission : campaign_of(*content)) std::println("{}", mission->name);
    return;
  }
  if (request.balance) {
    std::print("{}", balance_table(content, request.options, request.battles.value_or(balance_seeds), request.seconds));
    return;
  }
  std::optional<PathLog> paths;
  if (!request.paths.empty()) paths.emplace(request.paths);
  match::Options options = request.options;
  for (std::uint32_t battle = 0; battle < request.battles.value_or(1); ++battle, ++options.setup.seed) {
    match::Match match(content, options);
    match.set_cell_size(request.cell_size);
    StoryLog story;
    const match::Trial trial = run_trial(match, options.skip_seconds, request.seconds, [&] {
      if (paths) paths->record(match.world());
      if (request.story) std::print("{}", story.news(match.world()));
    });
    if (paths) paths->finish();
    std::println("{}",
                 to_json(trial, *content, options.setup.seed).dump(-1, ' ', false, Json::error_handler_t::replace));
    std::fflush(stdout);
  }
}

int run(int argc, char** argv) {
  Request request;
  CLI::App app("Runs a Myriad battle without a window, and prints one JSON object about the part after the skip.",
               "myriad-sim");
  match::add_battle_flags(app, request.options);
  app.add_option("--seconds", request.seconds, "Seconds to measure; it stops earlier if the battle ends")
      ->check(match::number_between(0, match::max_seconds))
      ->capture_default_str();
  app.add_option("--battles", request.battles, "Fight this many, with one seed after another and a line for each")
      ->check(match::number_between(1, 100'000));
  const auto sets = collision::instruction_sets();
  std::vector<std::string> set_names(sets.begin(), sets.end());
  set_names.emplace_back("baseline");
  app.add_option("--simd", request.simd, "The instruction set of the collision kernels")
      ->check(CLI::IsMember(set_names));
  app.add_option("--cell-size", request.cell_size, "Of the spatial hash, in metres. Chosen automatically if not given")
      ->check(match::number_between(1, 10'000));
  app.add_option("--assets", request.assets, "Read the content from this folder instead of the game's own");
  app.add_option("--paths", request.paths, "Write where each ship is and what it is doing to this CSV file")
      ->excludes("--battles");
  app.add_flag("--balance", request.balance,
               "Fight 20 battles, or --battles, with each scripted pilot, and print a table")
      ->excludes("--pilot", "--skip", "--paths", "--cell-size");
  app.add_flag("--list-missions", request.list_missions, "Print the names of the campaign's missions, one a line");
  app.add_flag("--story", request.story, "Print the radio, the objectives and the waves as they come, before the JSON");
  if (!parse_command_line(app, argc, argv)) return 0;

  collision::with_instruction_set(request.simd == "baseline" ? sets.back() : request.simd,
                                  [&] { with_threads(request.options.threads, [&] { fight(request); }); });
  return 0;
}

}  // namespace
}  // namespace myriad

int main(int argc, char** argv) {
  return myriad::report_errors("myriad-sim", [&] { return myriad::run(argc, argv); });
}
