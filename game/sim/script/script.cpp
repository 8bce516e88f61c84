#include "game/sim/script/script.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "game/sim/dice.hpp"
#include "game/sim/roster.hpp"
#include "game/sim/script/conditions.hpp"
#include "game/sim/script/reachability.hpp"
#include "game/sim/script/spawn.hpp"
#include "game/sim/systems/judge.hpp"
#include "game/sim/systems/seating.hpp"
#include "game/sim/systems/systems.hpp"

namespace myriad::sim {
namespace {

using content::Deed;

/// Long enough to read in the middle of a dogfight.
constexpr Tick least_air_ticks = 100;
constexpr Tick air_ticks_per_letter = 3;

constexpr Tick reachability_period = ticks_per_second / 2;
/// A script's own defeat tells the reason better, so one that is due this soon is waited for.
constexpr Tick max_scripted_defeat_delay = 30 * ticks_per_second;

void set_status(World& world, content::BeatId beat, Status status) {
  world.story.beats[beat] = {.status = status, .since = world.tick, .deeds = world.story.deeds};
}

/// Each seat is made whole, so that a restart from here is never hopeless.
void reach_checkpoint(World& world, Berths& berths, Random& random, std::vector<Event>& events) {
  for (const Seat& seat : world.seats) {
    call_wingmen(world, seat, berths, random);
    const std::optional<Row> ship = world.ships.find(seat.ship);
    if (!ship) continue;
    mend(world, *ship);
    rearm(world, *ship);
  }
  world.story.checkpoint_tick = world.tick;
  events.push_back(news(world, EventKind::checkpoint));
}

void fire(World& world, std::uint16_t index, std::vector<Event>& events) {
  const content::Script& script = script_of(world);
  const content::Trigger& trigger = script.triggers[index];
  set_status(world, trigger.beat, Status::done);
  Random random = dice(*world.stage, Roll::spawn, world.tick, index);
  Berths berths(world);
  for (const content::Spawn& spawn : trigger.spawns) send_for(world, spawn, berths, random);
  for (auto line = trigger.radio.begin; line < trigger.radio.end; ++line) {
    if (world.story.radio.empty()) world.story.radio_tick = world.tick;
    world.story.radio.push_back(line);
  }
  for (auto objective = trigger.objectives.begin; objective < trigger.objectives.end; ++objective) {
    set_status(world, script.objectives[objective].beat, Status::open);
    events.push_back(news(world, EventKind::objective_given));
  }
  if (trigger.checkpoint && world.tick > 0) reach_checkpoint(world, berths, random, events);
  if (!trigger.victory.empty()) decide(world, Winner::player, {Cause::trigger, index});
  if (!trigger.defeat.empty()) decide(world, Winner::enemy, {Cause::trigger, index});
}

bool is_due(World& world, const content::Trigger& trigger) {
  const Beat& beat = world.story.beats[trigger.beat];
  const auto is_done = [&](content::BeatId other) { return world.story.beats[other].status == Status::done; };
  if (beat.status == Status::dormant && std::ranges::all_of(trigger.after, is_done)) {
    set_status(world, trigger.beat, Status::open);
  }
  if (beat.status != Status::open) return false;
  return (trigger.wait_ticks && world.tick - beat.since >= *trigger.wait_ticks) ||
         progress_of(world, trigger.when, beat).complete();
}

void settle(World& world, std::uint16_t index, std::vector<Event>& events) {
  const content::Objective& objective = script_of(world).objectives[index];
  const Beat& beat = world.story.beats[objective.beat];
  if (beat.status != Status::open) return;
  if (progress_of(world, objective.failed, beat).complete()) {
    set_status(world, objective.beat, Status::failed);
    events.push_back(news(world, EventKind::objective_failed));
    if (!objective.bonus) decide(world, Winner::enemy, {Cause::objective, index});
  } else if (progress_of(world, objective.done, beat).complete()) {
    set_status(world, objective.beat, Status::done);
    events.push_back(news(world, EventKind::objective_done));
  }
}

/// Fails the objectives that have become impossible, and loses the mission once no victory is reachable.
void check_reachability(World& world, std::vector<Event>& events) {
  const content::Script& script = script_of(world);
  const std::vector<bool> is_reachable = find_reachable_beats(world);
  Ending ending{Cause::unwinnable, no_objective};
  for (const auto& [index, objective] : std::views::enumerate(script.objectives)) {
    const Beat& beat = world.story.beats[objective.beat];
    if (is_reachable[objective.beat] || objective.done.test == content::Test::never || beat.status == Status::dormant)
      continue;
    if (!objective.bonus) ending.index = static_cast<std::uint16_t>(index);
    if (beat.status != Status::open) continue;
    set_status(world, objective.beat, Status::failed);
    events.push_back(news(world, EventKind::objective_failed));
  }

  auto victories = script.triggers | std::views::filter([](const auto& trigger) { return !trigger.victory.empty(); });
  const bool is_unwinnable =
      !victories.empty() && !world.stage->mission->survival &&
      std::ranges::none_of(victories, [&](const auto& trigger) { return is_reachable[trigger.beat]; });
  if (is_unwinnable && !is_defeat_scheduled(world, max_scripted_defeat_delay)) decide(world, Winner::enemy, ending);
}

void count_deeds(const Context& context) {
  World& world = context.world;
  const auto count = [&](Deed deed, bool done) { world.story.deeds[std::to_underlying(deed)] += done ? 1 : 0; };
  for (const Event& event : context.output.events) {
    const bool by_seat = event.by_seat != no_seat;
    const bool at_seat = event.at_seat != no_seat;
    if (!by_seat && !at_seat) continue;
    count(Deed::kill, event.kind == EventKind::kill && event.points > 0);
    count(Deed::torpedo, event.kind == EventKind::torpedo_shot_down && by_seat);
    count(Deed::missile, event.kind == EventKind::missile_launch && by_seat);
    count(Deed::flare, event.kind == EventKind::flare);
    count(Deed::repair, event.kind == EventKind::repair);
    count(Deed::death, event.kind == EventKind::kill && at_seat);
  }
  for (std::size_t seat = 0; seat < world.seats.size(); ++seat) {
    const std::optional<Row> ship = world.ships.find(world.seats[seat].ship);
    if (!ship) continue;
    const Presses presses = context.commands[seat].presses;
    count(Deed::boost, world.ships.get<Motion>(*ship).boosting);
    count(Deed::drift, world.ships.get<Controls>(*ship).drift);
    count(Deed::power,
          presses.has(Press::power_engines) || presses.has(Press::power_guns) || presses.has(Press::power_shields));
    count(Deed::order, presses.has(Press::wing_attack) || presses.has(Press::wing_cover));
    count(Deed::focus, presses.has(Press::focus) && world.seats[seat].focusing);
  }
}

void work_radio(World& world, std::vector<Event>& events) {
  Story& story = world.story;
  if (!story.radio.empty() && world.tick >= story.radio_tick + air_ticks(script_of(world).radio[story.radio.front()])) {
    story.radio.erase(story.radio.begin());
    story.radio_tick = world.tick;
  }
  if (!story.radio.empty() && world.tick == story.radio_tick + 1) events.push_back(news(world, EventKind::radio));
}

}  // namespace

Tick air_ticks(const content::RadioLine& line) {
  return least_air_ticks + static_cast<Tick>(line.text.size()) * air_ticks_per_letter;
}

void advance_script(World& world, std::vector<Event>& events) {
  const auto& triggers = script_of(world).triggers;
  for (std::size_t index = 0; index < triggers.size() && world.winner == Winner::none; ++index) {
    if (is_due(world, triggers[index])) fire(world, static_cast<std::uint16_t>(index), events);
    const content::Slice objectives = triggers[index].objectives;
    for (auto objective = objectives.begin; objective < objectives.end; ++objective) settle(world, objective, events);
  }
}

void run_script(Context& context) {
  if (context.world.story.beats.empty()) return;
  count_deeds(context);
  work_radio(context.world, context.output.events);
  advance_script(context.world, context.output.events);
  if (context.world.winner == Winner::none && has_turn(context.world.tick, 0, reachability_period)) {
    check_reachability(context.world, context.output.events);
  }
}

}  // namespace myriad::sim
