#include "game/sim/script/reachability.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "game/sim/parts.hpp"
#include "game/sim/script/conditions.hpp"
#include "game/sim/systems/arrivals.hpp"

namespace myriad::sim {
namespace {

using content::Condition;
using content::Deed;
using content::PartKind;
using content::Test;

/// A least fixed point: a beat is added once everything that it needs is there or can be spawned by an added trigger.
class ReachabilitySolver {
 public:
  explicit ReachabilitySolver(const World& world)
      : world_(world),
        script_(script_of(world)),
        is_reachable_(world.story.beats.size()),
        future_units_(script_.units.size()),
        enemy_count_(count_enemies_left(world)),
        has_hangar_(std::ranges::any_of(world.capitals, [&](const Capital& capital) {
          return capital.side == player_side && capital.phase <= Phase::alive &&
                 standing(world, capital, PartKind::hangar) != 0;
        })) {}

  std::vector<bool> solve() && {
    for (bool has_changed = true; has_changed;) {
      has_changed = false;
      for (const content::Trigger& trigger : script_.triggers) has_changed |= visit_trigger(trigger);
    }
    return std::move(is_reachable_);
  }

 private:
  /// What reachable triggers that have not fired would add to a unit.
  struct FutureUnit {
    std::uint32_t ship_count = 0;
    std::array<std::uint32_t, content::part_kind_names.size()> part_counts{};
  };

  static std::uint32_t count_enemies_left(const World& world) {
    if (world.stage->mission->survival) return content::max_ships;
    const Strength& fleet = world.fleets[enemy_side];
    const bool has_arrivals = world.tick <= std::max(last_squadron_arrival, world.story.last_arrival) ||
                              std::ranges::contains(world.capitals, Phase::due, &Capital::phase);
    return has_arrivals ? fleet.at_start - fleet.losses : fleet.ships + fleet.reserves;
  }

  /// Returns whether the trigger or one of its objectives was added.
  bool visit_trigger(const content::Trigger& trigger) {
    bool has_changed = false;
    if (!is_reachable_[trigger.beat]) {
      const bool has_fired = world_.story.beats[trigger.beat].status == Status::done;
      if (!has_fired && !can_fire(trigger)) return false;
      if (!has_fired) add_effects(trigger);
      is_reachable_[trigger.beat] = has_changed = true;
    }
    for (auto index = trigger.objectives.begin; index < trigger.objectives.end; ++index) {
      const content::Objective& objective = script_.objectives[index];
      const Beat& beat = world_.story.beats[objective.beat];
      if (is_reachable_[objective.beat] || beat.status == Status::failed) continue;
      if (beat.status == Status::done || can_hold(objective.done, beat))
        is_reachable_[objective.beat] = has_changed = true;
    }
    return has_changed;
  }

  /// Nothing follows a trigger with `defeat`.
  bool can_fire(const content::Trigger& trigger) const {
    return trigger.defeat.empty() &&
           std::ranges::all_of(trigger.after, [&](content::BeatId beat) -> bool { return is_reachable_[beat]; }) &&
           (trigger.wait_ticks || can_hold(trigger.when, world_.story.beats[trigger.beat]));
  }

  void add_effects(const content::Trigger& trigger) {
    has_checkpoint_ = has_checkpoint_ || trigger.checkpoint;
    for (const content::Spawn& spawn : trigger.spawns) {
      const auto& parts = content_of(world_).ships[spawn.type].parts;
      if (spawn.side == enemy_side) enemy_count_ += spawn.count;
      if (spawn.side == player_side && std::ranges::contains(parts, PartKind::hangar, &content::Part::kind))
        has_hangar_ = true;
      if (spawn.unit == content::no_unit) continue;
      FutureUnit& unit = future_units_[spawn.unit];
      unit.ship_count += spawn.count;
      for (const content::Part& part : parts) unit.part_counts[std::to_underlying(part.kind)] += spawn.count;
    }
  }

  bool can_hold(const Condition& condition, const Beat& beat) const {
    const std::uint32_t required_count = std::max(condition.count, 1U);
    const auto count_ships = [&] {
      return world_.story.units[condition.unit].spawned + future_units_[condition.unit].ship_count;
    };
    switch (condition.test) {
      case Test::never:
        return false;
      case Test::elapsed:
        return true;
      case Test::damaged:
        return count_ships() > 0;
      case Test::destroyed:
        return (condition.parts ? count_parts(condition.unit, *condition.parts) : count_ships()) >= required_count;
      case Test::arrived:
        return count_ships() - world_.story.units[condition.unit].lost >= required_count;
      case Test::reach:
        return glm::length(condition.point) - condition.radius <= compute_max_player_distance();
      case Test::did:
        const std::uint32_t done_count =
            beat.status == Status::dormant ? 0 : progress_of(world_, condition, beat).count;
        return done_count >= required_count || can_do(condition.deed, required_count - done_count);
    }
    std::unreachable();
  }

  std::uint32_t count_parts(content::UnitId unit, PartKind kind) const {
    return progress_of(world_, {.test = Test::destroyed, .unit = unit, .parts = kind}, {}).total +
           future_units_[unit].part_counts[std::to_underlying(kind)];
  }

  /// The arena's radius, and twice the way that the fastest ship flies before it is turned back.
  float compute_max_player_distance() const {
    float speed = 0;
    for (const content::ShipType& type : content_of(world_).ships) speed = std::max(speed, type.handling.boost_speed);
    return world_.stage->arena_radius +
           2 * speed * content::to_seconds(rules_of(world_).seat.turn_back_ticks + ticks_per_second);
  }

  bool can_do(Deed deed, std::uint32_t count) const {
    const Seat& seat = world_.seats[0];
    const std::optional<Row> ship = world_.ships.find(seat.ship);
    const Strength& fleet = world_.fleets[player_side];
    const bool has_limited_lives = world_.stage->mission->lives > 0 && !world_.stage->mission->survival;
    // Another ship, whether a new life or a friend to take over, brings its own ammunition.
    const bool can_rearm = !ship || has_hangar_ || has_checkpoint_ || !has_limited_lives || seat.lives > 1 ||
                           fleet.at_start - fleet.losses > 1;
    switch (deed) {
      case Deed::kill:
        return enemy_count_ >= count;
      case Deed::torpedo:
        return enemy_count_ > 0 || world_.missiles.size() >= count;
      case Deed::missile:
        return enemy_count_ > 0 && (can_rearm || world_.ships.get<Arms>(*ship).missiles > 0);
      case Deed::flare:
        return can_rearm || world_.ships.get<Arms>(*ship).flares >= count;
      case Deed::focus:
        return enemy_count_ > 0 || world_.missiles.size() > 0 || seat.focus >= min_focus_to_start;
      case Deed::repair:
        return has_hangar_;
      case Deed::death:
        return !has_limited_lives || seat.lives >= count;
      case Deed::boost:
      case Deed::drift:
      case Deed::power:
      case Deed::order:
        return true;
    }
    std::unreachable();
  }

  const World& world_;
  const content::Script& script_;
  std::vector<bool> is_reachable_;
  /// By UnitId.
  std::vector<FutureUnit> future_units_;
  // These include what reachable triggers would add.
  std::uint32_t enemy_count_;
  bool has_hangar_;
  bool has_checkpoint_ = false;
};

}  // namespace

std::vector<bool> find_reachable_beats(const World& world) { return ReachabilitySolver(world).solve(); }

bool is_defeat_scheduled(const World& world, Tick tick_count) {
  constexpr std::uint64_t never = std::numeric_limits<Tick>::max();
  std::vector<std::uint64_t> due_ticks;
  due_ticks.reserve(world.story.beats.size());
  for (const Beat& beat : world.story.beats) due_ticks.push_back(beat.status == Status::done ? beat.since : never);

  for (const content::Trigger& trigger : script_of(world).triggers) {
    std::uint64_t delay = trigger.wait_ticks.value_or(never);
    if (trigger.when.test == Test::elapsed) delay = std::min<std::uint64_t>(delay, trigger.when.count);
    std::uint64_t start = 0;
    for (const content::BeatId beat : trigger.after) start = std::max(start, due_ticks[beat]);
    due_ticks[trigger.beat] = std::min(due_ticks[trigger.beat], start + delay);
    if (!trigger.defeat.empty() && due_ticks[trigger.beat] <= world.tick + tick_count) return true;
  }
  return false;
}

}  // namespace myriad::sim
