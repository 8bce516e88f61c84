#include <algorithm>

#include "game/match/publish.hpp"
#include "game/sim/script/conditions.hpp"
#include "game/sim/script/script.hpp"

namespace myriad::match {
namespace {

using content::Objective;
using content::Test;
using content::to_seconds;
using sim::Status;
using sim::World;

Goal goal_of(const World& world, const Objective& objective) {
  const sim::Beat& beat = world.story.beats[objective.beat];
  Goal goal{objective.text, beat.status, objective.bonus, to_seconds(world.tick - beat.since)};
  if (beat.status != Status::open) return goal;
  const content::Condition& done = objective.done;
  if (done.test == Test::destroyed || (done.test == Test::did && !content::is_held(done.deed))) {
    const sim::Progress progress = progress_of(world, done, beat);
    goal.count = std::min(progress.count, progress.total);
    goal.total = progress.total;
  }
  for (const content::Condition* condition : {&objective.failed, &done}) {
    if (condition->test != Test::elapsed) continue;
    goal.seconds_left = std::max(to_seconds(condition->count) - goal.age, 0.0F);
  }
  const content::UnitId ward = objective.failed.unit;
  if (ward != content::no_unit && script_of(world).units[ward].side == sim::player_side) {
    goal.health = health_of(world, ward);
  }
  return goal;
}

void read_objectives(const World& world, const glm::vec3& position, MissionHud& hud) {
  bool main_waypoint = false;
  for (const Objective& objective : script_of(world).objectives) {
    const Status status = world.story.beats[objective.beat].status;
    if (status == Status::dormant) continue;
    hud.goals.push_back(goal_of(world, objective));
    if (status != Status::open || world.winner != sim::Winner::none) continue;
    if (!objective.prompt.empty()) hud.prompt = objective.prompt;
    const content::Condition& done = objective.done;
    if (done.test != Test::reach || main_waypoint) continue;
    hud.waypoint = Waypoint{done.point, done.radius, glm::distance(done.point, position)};
    main_waypoint = !objective.bonus;
  }
}

void read_survival(const World& world, const content::Survival& survival, const glm::vec3& position, MissionHud& hud) {
  const auto seconds_until = [&](sim::Tick tick) { return to_seconds(tick - std::min(tick, world.tick)); };
  const sim::Wave& wave = world.story.wave;
  const sim::Strength& enemy = world.fleets[sim::enemy_side];
  WaveView& view = hud.wave.emplace(WaveView{wave.number, enemy.at_start - std::min(enemy.at_start, enemy.losses)});
  if (wave.phase == sim::WavePhase::rest) view.starts_in = seconds_until(wave.since + survival.rest_ticks);
  if (wave.phase == sim::WavePhase::choice && world.winner == sim::Winner::none) {
    for (std::size_t place = 0; place < wave.offered; ++place)
      view.offer.push_back(&survival.upgrades[wave.offer[place]]);
    view.offer_seconds = seconds_until(wave.since + survival.choice_ticks);
  }
  for (const sim::Pickup& pickup : world.story.pickups) {
    hud.pickups.push_back({pickup.kind, pickup.position, pickup.velocity, glm::distance(pickup.position, position),
                           seconds_until(pickup.expiry)});
  }
  std::ranges::stable_sort(hud.pickups, {}, &PickupView::range);
}

std::string_view reason_for(const World& world, bool won) {
  const sim::Ending& ending = world.story.ending;
  switch (ending.cause) {
    case sim::Cause::carriers:
      return won ? "The enemy's last carrier is destroyed." : "Your fleet's last carrier is destroyed.";
    case sim::Cause::last_ship:
      return won ? "The enemy has no ships left." : "Your fleet has no ship left to fly.";
    case sim::Cause::withdrawal:
      return won ? "The fighting has died down, and the enemy withdraws."
                 : "The fighting has died down, and your fleet withdraws.";
    case sim::Cause::lives:
      return "You were shot down.";
    case sim::Cause::objective:
      return script_of(world).objectives[ending.index].defeat;
    case sim::Cause::unwinnable:
      if (ending.index == sim::no_objective) return "The mission can no longer be won.";
      return script_of(world).objectives[ending.index].impossible_reason;
    case sim::Cause::trigger:
      break;
  }
  const content::Trigger& trigger = script_of(world).triggers[ending.index];
  return won ? trigger.victory : trigger.defeat;
}

}  // namespace

void read_mission_hud(const World& world, const sim::Seat& seat, MissionHud& hud) {
  const content::Mission& mission = *world.stage->mission;
  const sim::Story& story = world.story;
  const glm::vec3 position = position_of(world, seat);
  hud.goals.clear();
  hud.pickups.clear();
  hud = {.goals = std::move(hud.goals), .pickups = std::move(hud.pickups)};
  read_objectives(world, position, hud);
  if (!story.radio.empty()) {
    const content::RadioLine& line = mission.script.radio[story.radio.front()];
    hud.radio = Radio{line.speaker, line.text, line.hostile, to_seconds(world.tick - story.radio_tick),
                      to_seconds(sim::air_ticks(line))};
  }
  if (mission.lives > 0) hud.lives = seat.lives;
  if (story.checkpoint_tick > 0) hud.checkpoint_age = to_seconds(world.tick - story.checkpoint_tick);
  if (mission.survival) read_survival(world, *mission.survival, position, hud);
}

RunSummary summarize_run(const World& world) {
  const sim::Seat& seat = world.seats[0];
  const std::optional<sim::Row> ship = world.ships.find(seat.ship);
  const bool is_decided = world.winner != sim::Winner::none;
  return {.outcome = outcome_of(world),
          .record = is_decided ? seat.result : seat.record,
          .ship_type = ship ? world.ships.get<sim::Identity>(*ship).type : seat.fate.own_type,
          .ticks = is_decided ? world.end_tick : world.tick,
          .waves_cleared = world.story.wave.number - 1};
}

std::optional<Outcome> outcome_of(const World& world) {
  if (world.winner == sim::Winner::none) return std::nullopt;
  const content::Mission& mission = *world.stage->mission;
  const bool won = world.winner == sim::Winner::player;
  const bool bonus = won && std::ranges::any_of(mission.script.objectives, [&](const Objective& objective) {
                       return objective.bonus && world.story.beats[objective.beat].status == Status::done;
                     });
  Outcome outcome{.won = won, .reason = reason_for(world, won), .bonus = bonus, .waves = world.story.wave.number - 1};
  const sim::Record& record = world.seats[0].result;
  if (won && mission.chapter) outcome.medal = medal_for(mission, {bonus, record.score, record.deaths, world.end_tick});
  return outcome;
}

}  // namespace myriad::match
