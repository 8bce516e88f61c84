#include "tools/sim/balance.hpp"

#include <algorithm>
#include <format>
#include <functional>
#include <limits>
#include <numeric>
#include <utility>
#include <vector>

#include "engine/core/parallel.hpp"
#include "engine/core/timing.hpp"
#include "game/match/trial.hpp"

namespace myriad {
namespace {

using match::PilotKind;
using match::Trial;

std::string row_for(PilotKind pilot, const std::vector<Trial>& trials) {
  const auto each = [&](const auto& figure) {
    std::vector<double> values(trials.size());
    std::ranges::transform(trials, values.begin(),
                           [&](const Trial& trial) { return static_cast<double>(std::invoke(figure, trial)); });
    return values;
  };
  const auto sum = [&](const auto& figure) {
    const std::vector<double> values = each(figure);
    return std::accumulate(values.begin(), values.end(), 0.0);
  };
  const std::vector<double> seconds = each(&Trial::seconds);
  constexpr double never = std::numeric_limits<double>::infinity();
  const double first_kill = percentile(
      each([&](const Trial& trial) { return trial.first_kill_seconds ? *trial.first_kill_seconds : never; }), 0.5);
  return std::format(
      "| {} | {} of {} | {} | {:.0f} s ({:.0f} to {:.0f}) | {} | {:.0f} s | {:.0f} | {:.0f}% | {:.1f}% |\n",
      match::pilot_names[std::to_underlying(pilot)], std::ranges::count(trials, sim::Winner::player, &Trial::winner),
      trials.size(), std::ranges::count(trials, sim::Winner::none, &Trial::winner), percentile(seconds, 0.5),
      std::ranges::min(seconds), std::ranges::max(seconds),
      first_kill < never ? std::format("{:.0f} s", first_kill) : "none",
      sum(&Trial::player_seconds_alive) / sum([](const Trial& trial) { return trial.player_deaths + 1; }),
      percentile(each(&Trial::player_kills), 0.5),
      100 * sum(&Trial::player_carrier_damage) / std::max(sum(&Trial::fleet_carrier_damage), 1.0),
      100 * sum([](const Trial& trial) { return trial.tally.crash_deaths; }) /
          std::max(sum([](const Trial& trial) { return trial.tally.kills; }), 1.0));
}

}  // namespace

std::string balance_table(const std::shared_ptr<const content::Content>& content, const match::Options& options,
                          std::uint32_t battles, float seconds) {
  std::string table =
      "| Pilot | Won | Undecided | Median length | First kill | Mean life | Kills | Share of carrier damage | Crashes "
      "|\n"
      "|---|---|---|---|---|---|---|---|---|\n";
  for (const PilotKind pilot : {PilotKind::ace, PilotKind::novice, PilotKind::idle}) {
    std::vector<Trial> trials(battles);
    parallel_for(battles, [&](std::size_t battle) {
      match::Options own = options;
      own.pilot = pilot;
      own.setup.seed += battle;
      match::Match match(content, own);
      trials[battle] = run_trial(match, 0, seconds);
    });
    table += row_for(pilot, trials);
  }
  return table;
}

}  // namespace myriad
