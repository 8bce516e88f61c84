// Small ships' guns and locks.
#include "game/sim/dice.hpp"
#include "game/sim/geometry.hpp"
#include "game/sim/systems/systems.hpp"
#include "game/sim/targets.hpp"

namespace myriad::sim {
namespace {

/// An AI pilot's error holds for this long, so that a burst is a stream and not a spray.
constexpr Tick steady_error_ticks = 16;
constexpr float jitter_share = 0.25F;
/// A target that flies straight at or away from the guns draws this share of the error. The whole error is for one
/// that will be crossing their line this fast in a second.
constexpr float sitting_duck = 0.3F;
constexpr float hardest_evasion = 110;
/// A lock fades this many times as fast as it grows.
constexpr float lock_fade = 1.5F;

glm::vec3 aim_error(const World& world, Row ship, const Track& track) {
  const std::optional<Row> victim = world.ships.find(world.ships.get<Arms>(ship).target.ship);
  const bool at_seat = victim && world.ships.get<Identity>(*victim).seat != no_seat;
  const content::PilotRules& rules = rules_of(world).pilots;
  const float own_error = is_in_a_wing(world, ship) ? rules.wing_aim_error : rules.aim_error;
  const glm::vec3 crossing = across(track.velocity, world.ships.get<Controls>(ship).aim);
  const float evasion = std::min(glm::length(crossing + track.acceleration) / hardest_evasion, 1.0F);
  const float error = (at_seat ? difficulty_of(world).aim_error : own_error) * glm::mix(sitting_duck, 1.0F, evasion) /
                      squadron_of(world, ship).skill;
  const std::uint32_t id = world.ships.id(ship).bits;
  return (dice(*world.stage, Roll::burst, world.tick / steady_error_ticks, id).in_cube() +
          dice(*world.stage, Roll::shot, world.tick, id).in_cube() * jitter_share) *
         error;
}

glm::vec3 shot_direction(const World& world, Row ship, const glm::vec3& muzzle) {
  const auto& pose = world.ships.get<Pose>(ship);
  const auto& controls = world.ships.get<Controls>(ship);
  const Target& target = world.ships.get<Arms>(ship).target;
  const std::optional<Track> track = locate(world, target);
  glm::vec3 point = pose.position + controls.aim * convergence_of(world, ship, track);
  if (track) {
    const GunSolution solution = solve_guns(world, ship, *track);
    if (solution.on_target) point = solution.lead;
  }
  glm::vec3 direction = direction_or(point - muzzle, controls.aim);
  if (track && !controls.manual) direction = glm::normalize(direction + aim_error(world, ship, *track));
  return held_in_cone(direction, forward_of(pose.orientation), rules_of(world).weapons.gun_cone);
}

/// Flak bursts where the target will be.
Tick bolt_ticks(const World& world, Row ship, const content::Weapon& gun) {
  if (gun.kind != content::WeaponKind::flak) return gun.life_ticks;
  const std::optional<Track> track = locate(world, world.ships.get<Arms>(ship).target);
  if (!track || track->capital) return gun.life_ticks;
  return std::min(content::to_ticks(solve_guns(world, ship, *track).range / gun.speed), gun.life_ticks);
}

void shoot(World& world, Row ship, float power, Output& output) {
  const content::ShipType& type = type_of(world, ship);
  const content::Weapon& gun = gun_of(world, ship);
  auto& arms = world.ships.get<Arms>(ship);
  const Source source = source_of(world, ship, arms.gun);
  const float reload = static_cast<float>(gun.reload_ticks) / perk_of(world, source.seat, content::Perk::fire_rate);
  arms.gun_ready = world.tick + static_cast<Tick>(reload);
  arms.heat = std::min(arms.heat + gun.heat / perk_of(world, source.seat, content::Perk::cooling), 1.0F);
  arms.overheated = arms.heat >= 1;
  const glm::vec3 muzzle =
      to_world(world.ships.get<Pose>(ship), type.gun_muzzles[arms.barrel++ % type.gun_muzzles.size()]);
  const glm::vec3 direction = shot_direction(world, ship, muzzle);
  const Tick expiry = world.tick + bolt_ticks(world, ship, gun);
  for (std::uint32_t bolt = 0; bolt < gun.salvo; ++bolt) {
    output.bolts.push_back(
        {.position = muzzle,
         .velocity = world.ships.get<Motion>(ship).velocity + fanned(world, source, direction, bolt) * gun.speed,
         .source = source,
         .damage = gun.damage * power,
         .born = world.tick,
         .expiry = expiry});
  }
  output.events.push_back(firing_event(world, EventKind::shot, ship, source, muzzle, direction));
}

void work_lock(World& world, Row ship, bool held, Output& output) {
  auto& arms = world.ships.get<Arms>(ship);
  if (!held) {
    if (arms.lock >= 1) output.launchers.push_back(ship);
    arms.lock = 0;
    return;
  }
  const std::optional<Track> track = locate(world, arms.target);
  const float growth = tick_seconds / launcher_of(world, ship).lock_seconds;
  arms.lock =
      std::clamp(arms.lock + (track && can_lock(world, ship, *track) ? growth : -growth * lock_fade), 0.0F, 1.0F);
}

}  // namespace

void fire_guns(Context& context) {
  World& world = context.world;
  const content::Rules& rules = rules_of(world);
  for_each_parallel(context, world.ships.size(), ships_per_chunk, [&](Row ship, Output& output) {
    auto& controls = world.ships.get<Controls>(ship);
    auto& arms = world.ships.get<Arms>(ship);
    const float power = power_to(Power::guns, controls.power, rules.flight);
    arms.heat = std::max(arms.heat - rules.weapons.cooling * power * tick_seconds, 0.0F);
    arms.overheated = arms.overheated && arms.heat > rules.weapons.resume_heat;
    const bool firing = controls.guns && !arms.overheated && world.tick >= arms.gun_ready;
    const bool locking = controls.lock || arms.lock > 0;
    if (!(firing || locking || controls.flare) || !is_alive(world, ship)) return;
    if (firing) shoot(world, ship, power, output);
    if (locking) work_lock(world, ship, controls.lock, output);
    if (controls.flare) output.flarers.push_back(ship);
    controls.flare = false;
  });
}

}  // namespace myriad::sim
