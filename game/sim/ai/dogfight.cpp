#include "game/sim/ai/pilot.hpp"
#include "game/sim/dice.hpp"
#include "game/sim/geometry.hpp"

namespace myriad::sim {
namespace {

/// A pass is broken off this long before it would end in a crash, and this far away at the least.
constexpr float break_off_seconds = 0.75F;
constexpr float break_off_distance = 40;
/// On a target's tail, a pilot holds about this distance.
constexpr float tail_distance = 160;
/// The speed that it adds for each metre beyond that.
constexpr float closing_rate = 0.35F;
/// Of the guns' range.
constexpr float firing_range = 0.65F;
/// The share of pilots who drift to bring their guns round on a target that has got behind them.
constexpr float drifters = 0.3F;
constexpr float drift_distance = 300;

void break_from(Pilot& pilot, const glm::vec3& threat) {
  const glm::vec3 line = direction_or(pilot.position - threat, pilot.forward);
  pilot.mind.heading = sideways(line, pilot.random.direction() - pilot.forward * 0.5F);
  pilot.mind.next_break = pilot.world.tick + pilot.rules.break_gap_ticks;
  begin(pilot, Manoeuvre::break_off, pilot.rules.break_ticks);
}

}  // namespace

void begin_pursuit(Pilot& pilot, const Target& target) {
  set_target(pilot.arms, target);
  begin(pilot, Manoeuvre::pursue, pilot.rules.patience_ticks);
  pilot.mind.wants_missile = pilot.random.chance(pilot.rules.missile_chance * pilot.squadron.skill) &&
                             weapon_of(pilot.world, pilot.arms.launcher).kind == content::WeaponKind::missile;
}

void extend(Pilot& pilot, const glm::vec3& heading) {
  set_target(pilot.arms, {});
  pilot.mind.heading = heading;
  pilot.controls.aim = heading;
  begin(pilot, Manoeuvre::extend, pilot.rules.extend_ticks);
}

void use_weapons(Pilot& pilot, const GunSolution& solution) {
  const World& world = pilot.world;
  const Tick cycle =
      pilot.rules.burst_ticks + static_cast<Tick>(static_cast<float>(pilot.rules.pause_ticks) / pilot.squadron.skill);
  const bool bursting = (world.tick + mix_bits(world.ships.id(pilot.ship).bits)) % cycle < pilot.rules.burst_ticks;
  const bool bears =
      glm::dot(solution.lead - pilot.position, pilot.forward) >= solution.range * rules_of(world).weapons.gun_cone;
  pilot.controls.guns = bursting && bears && solution.range < weapon_of(world, pilot.arms.gun).range * firing_range;
  if (pilot.arms.lock >= 1) pilot.mind.wants_missile = false;
  pilot.controls.lock = pilot.mind.wants_missile;
}

void pursue(Pilot& pilot, const Track& track) {
  const glm::vec3 offset = track.position - pilot.position;
  const float distance = std::max(glm::length(offset), 1.0F);
  const glm::vec3 line = offset / distance;
  const float closing = glm::dot(pilot.velocity - track.velocity, line);
  const float ahead = glm::dot(line, pilot.forward);
  if (ahead > 0.8F && distance < break_off_distance + closing * break_off_seconds) {
    extend(pilot, glm::normalize(pilot.forward + way_past(pilot, miss_of(pilot, track))));
    pilot.mind.until -= pilot.rules.extend_ticks / 3;
    return;
  }
  const GunSolution solution = solve_guns(pilot.world, pilot.ship, track);
  pilot.controls.aim = (solution.lead - pilot.position) / solution.range;
  // It slows down to turn tighter, and otherwise settles on the target's tail.
  if (ahead < 0.5F) {
    pilot.controls.throttle = -0.4F;
  } else {
    const float wanted = glm::dot(track.velocity, line) + (distance - tail_distance) * closing_rate;
    hold_speed(pilot, closing > glm::length(pilot.velocity) ? pilot.type.handling.cruise_speed : wanted);
  }
  pilot.controls.drift =
      ahead < 0 && distance < drift_distance && !pilot.mind.wary &&
      dice(*pilot.world.stage, Roll::temper, 0, pilot.world.ships.id(pilot.ship).bits).chance(drifters);
  use_weapons(pilot, solution);
}

void react(Pilot& pilot) {
  const World& world = pilot.world;
  Mind& mind = pilot.mind;
  if (mind.missile_due != 0 && world.tick >= mind.missile_due) {
    mind.missile_due = 0;
    pilot.controls.flare = pilot.random.chance(pilot.rules.flare_chance * pilot.squadron.skill);
    if (pilot.random.chance(pilot.rules.evade_chance * pilot.squadron.skill) && mind.manoeuvre != Manoeuvre::run)
      break_from(pilot, pilot.position - pilot.forward);
    return;
  }
  const auto& vitals = world.ships.get<Vitals>(pilot.ship);
  if (vitals.last_hit + steering_ticks <= world.tick || world.tick < mind.next_break ||
      mind.manoeuvre == Manoeuvre::run)
    return;
  const std::optional<Row> attacker = find_living(world, vitals.last_attacker);
  if (!attacker) return;
  break_from(pilot, world.ships.get<Pose>(*attacker).position);
  // It turns on its attacker afterwards, unless it has other business. Only the danger system sends it at a seat.
  const bool has_business =
      pilot.squadron.objective || pilot.squadron.order || pilot.squadron.job == content::Job::travel;
  if (!has_business && is_small(world, *attacker) && world.ships.get<Identity>(*attacker).seat == no_seat) {
    set_target(pilot.arms, {.ship = vitals.last_attacker});
  }
}

}  // namespace myriad::sim
