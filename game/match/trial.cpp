#include "game/match/trial.hpp"

#include <algorithm>

#include "engine/core/timing.hpp"
#include "game/match/publish.hpp"
#include "game/sim/parts.hpp"

namespace myriad::match {
namespace {

using content::to_seconds;

void count_event(const content::Content& content, const sim::Event& event, Trial& trial) {
  if (event.kind == sim::EventKind::kill && event.weapon != content::no_weapon) ++trial.kills_by[event.weapon];
  if (event.kind != sim::EventKind::hull_hit || event.side != sim::enemy_side || event.part == sim::whole_ship) return;
  const content::PartKind kind = content.ships[event.type].parts[event.part].kind;
  if (kind == content::PartKind::section || kind == content::PartKind::turret) return;
  trial.fleet_carrier_damage += event.amount;
  if (event.by_seat != sim::no_seat) trial.player_carrier_damage += event.amount;
}

void count_parts(const sim::World& world, Trial& trial) {
  for (const sim::Capital& capital : world.capitals) {
    if (!is_carrier(world, capital)) continue;
    const auto& parts = type_of(world, capital).parts;
    for (std::size_t part = 0; part < parts.size(); ++part) {
      if (parts[part].kind == content::PartKind::section) continue;
      ++trial.parts[capital.side];
      if (health_share(world, capital, static_cast<sim::PartId>(part)) < 1) ++trial.parts_harmed[capital.side];
    }
  }
}

}  // namespace

Trial run_trial(Match& match, float skip_seconds, float seconds, std::function_ref<void()> watch) {
  const sim::World& world = match.world();
  const auto runs_until = [&](sim::Tick end) { return world.tick < end && world.winner == sim::Winner::none; };
  for (const sim::Tick end = world.tick + content::to_ticks(skip_seconds); runs_until(end);) match.tick();

  const sim::Tick start = world.tick;
  const sim::Tally tally = world.tally;
  const sim::Record record = world.seats[0].record;
  Trial trial;
  trial.kills_by.resize(content_of(world).weapons.size());
  std::vector<double> tick_ms;
  while (runs_until(start + content::to_ticks(seconds))) {
    const Stopwatch stopwatch;
    const sim::Profile& profile = match.tick();
    tick_ms.push_back(stopwatch.elapsed_ms());
    trial.systems.resize(profile.systems.size());
    for (std::size_t index = 0; index < profile.systems.size(); ++index) {
      trial.systems[index] = {profile.systems[index].name, trial.systems[index].ms + profile.systems[index].ms};
    }
    trial.ships_alive_mean += world.fleets[0].ships + world.fleets[1].ships;
    for (const sim::Event& event : match.last_events()) count_event(content_of(world), event, trial);
    watch();
  }

  const double ticks = std::max(world.tick - start, 1U);
  trial.seconds = to_seconds(world.tick - start);
  trial.tick_ms_median = percentile(tick_ms, 0.5);
  trial.tick_ms_p99 = percentile(tick_ms, 0.99);
  for (sim::SystemTime& system : trial.systems) system.ms /= ticks;
  trial.ships_alive_mean /= ticks;
  trial.tally = {world.tally.shots - tally.shots, world.tally.kills - tally.kills,
                 world.tally.crash_deaths - tally.crash_deaths};
  const sim::Record& now = world.seats[0].record;
  trial.player_kills = now.kills - record.kills;
  trial.player_deaths = now.deaths - record.deaths;
  trial.player_seconds_alive = to_seconds(now.ticks_alive - record.ticks_alive);
  if (now.kills > 0) trial.first_kill_seconds = to_seconds(now.first_kill);
  count_parts(world, trial);
  trial.winner = world.winner;
  trial.outcome = outcome_of(world);
  trial.score = now.score;
  trial.waves_cleared = world.story.wave.number - 1;
  trial.fleets = world.fleets;
  trial.state_hash = state_hash(world);
  return trial;
}

}  // namespace myriad::match
