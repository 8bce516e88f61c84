// Turrets track torpedoes first and then the nearest ships, and hold fire while their own hull is in the way.
#include "game/sim/systems/turrets.hpp"

#include <array>

#include "game/sim/dice.hpp"
#include "game/sim/geometry.hpp"
#include "game/sim/parts.hpp"
#include "game/sim/systems/systems.hpp"
#include "game/sim/targets.hpp"

namespace myriad::sim {
namespace {

using collision::Neighbour;

constexpr std::size_t capitals_per_chunk = 16;
constexpr Tick retarget_ticks = 40;
/// The sine of the lowest angle to its mount at which a turret fires. Without some depression, the upper and the
/// lower turrets would leave a blind band between them.
constexpr float lowest_elevation = -0.25F;
/// The angle within which a turret is laid on its target.
constexpr float laid_angle = 0.04F;
/// How far short or long a flak shell may burst, as a share of the range.
constexpr float fuse_error = 0.06F;
/// Each turret picks among this many of the nearest, so that they do not all fire at one.
constexpr std::uint32_t choices = 3;

Target pick(const Context& context, const Capital& capital, const content::Turret& turret,
            std::span<const Neighbour> candidates, std::uint32_t skip) {
  const World& world = context.world;
  Target picked;
  for (const Neighbour& candidate : candidates) {
    if (!covers(world, capital, turret, context.movers.bodies[candidate.body].position)) continue;
    picked = target_of(context, candidate.body);
    if (skip-- == 0) break;
  }
  return picked;
}

void retarget(const Context& context, Capital& capital) {
  const World& world = context.world;
  const content::ShipType& type = type_of(world, capital);
  const glm::vec3 centre = pose_of(world, capital).position;
  const float reach = weapon_of(world, type.turrets.front().weapon).range + type.radius / 2;
  const Side enemy = opponent_of(capital.side);
  std::array<Neighbour, 4> torpedo_store;
  std::array<Neighbour, 12> ship_store;
  const auto torpedoes = context.movers.space.nearest(centre, reach, {layer::torpedo(enemy)}, torpedo_store);
  const auto ships = context.movers.space.nearest(centre, reach, {layer::small(enemy)}, ship_store);
  Random random = dice(*world.stage, Roll::turret, world.tick, capital.ship.bits);
  for (const content::Turret& turret : type.turrets) {
    Target& target = capital.parts[turret.part].target;
    const std::optional<Track> track = locate(world, target);
    const bool keeps = track && covers(world, capital, turret, track->position);
    // Only the danger system points a turret at a seat, and so only a torpedo is worth leaving one for.
    const Target torpedo =
        keeps && target.torpedo ? target : pick(context, capital, turret, torpedoes, random.below(choices));
    if (torpedo || !keeps) target = torpedo ? torpedo : pick(context, capital, turret, ships, random.below(choices));
  }
}

void work_turret(const Context& context, const Capital& capital, const content::Turret& turret, PartState& state,
                 Output& output) {
  const World& world = context.world;
  const std::optional<Track> track = locate(world, state.target);
  if (!track) return;
  const Row ship = row_of(world, capital);
  const content::CapitalRules& rules = rules_of(world).capitals;
  const content::Weapon& weapon = weapon_of(world, turret.weapon);
  const Pose& pose = pose_of(world, capital);
  const glm::vec3 velocity = world.ships.get<Motion>(ship).velocity;
  const glm::vec3 pivot = to_world(pose, turret.mount.position);
  const glm::vec3 offset = lead_point(*track, pivot, velocity, weapon.speed) - pivot;
  const glm::vec3 wanted = direction_or(offset, state.aim);
  const glm::vec3 reachable =
      held_in_cone(wanted, pose.orientation * up_of(turret.mount.orientation), lowest_elevation);
  state.aim = turned_towards(state.aim, reachable, rules.turret_turn_rate * tick_seconds);
  if (world.tick < state.ready || !within(state.aim, wanted, laid_angle) || glm::length(offset) > weapon.range) return;

  Random random = dice(*world.stage, Roll::shot, world.tick, capital.ship.bits + turret.part * entity::max_slots);
  const content::ShipType& type = type_of(world, capital);
  const glm::vec3 direction = glm::normalize(wanted + random.in_cube() * rules.turret_error);
  const float barrel = type.parts[turret.part].radius;
  const glm::vec3 muzzle = pivot + direction * barrel;
  state.ready = world.tick + weapon.reload_ticks + random.below(weapon.reload_ticks / 4 + 1);
  if (intersect({muzzle, muzzle + direction * (2 * type.radius)}, context.movers.bodies[ship],
                collision::Motion::frozen)) {
    state.target = {};
    return;
  }
  const float fuse =
      std::max(glm::length(offset) - barrel, 0.0F) * random.between(1 - fuse_error, 1 + fuse_error) / weapon.speed;
  const Source source = source_of(world, ship, turret.weapon);
  output.bolts.push_back({.position = muzzle,
                          .velocity = velocity + direction * weapon.speed,
                          .source = source,
                          .damage = weapon.damage,
                          .born = world.tick,
                          .expiry = world.tick + (weapon.kind == content::WeaponKind::flak ? content::to_ticks(fuse)
                                                                                           : weapon.life_ticks)});
  output.events.push_back(firing_event(world, EventKind::shot, ship, source, muzzle, direction));
  output.events.back().part = turret.part;
  output.events.back().size = barrel;
}

}  // namespace

bool covers(const World& world, const Capital& capital, const content::Turret& turret, const glm::vec3& point) {
  const glm::vec3 offset = to_local(pose_of(world, capital), point) - turret.mount.position;
  const float distance = glm::length(offset);
  return distance <= weapon_of(world, turret.weapon).range &&
         glm::dot(offset, up_of(turret.mount.orientation)) >= distance * lowest_elevation;
}

void work_turrets(Context& context) {
  World& world = context.world;
  for_each_parallel(context, world.capitals.size(), capitals_per_chunk, [&](CapitalId id, Output& output) {
    Capital& capital = world.capitals[id];
    const auto& turrets = type_of(world, capital).turrets;
    if (capital.phase != Phase::alive || turrets.empty()) return;
    if (has_turn(world.tick, id, retarget_ticks)) retarget(context, capital);
    for (const content::Turret& turret : turrets) {
      if (!content::contains(capital.destroyed, turret.part))
        work_turret(context, capital, turret, capital.parts[turret.part], output);
    }
  });
}

}  // namespace myriad::sim
