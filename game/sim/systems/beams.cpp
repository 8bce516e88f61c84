// Capital ships' beams, which cut along another's hull and hurt whatever is in the way.
#include "game/sim/dice.hpp"
#include "game/sim/geometry.hpp"
#include "game/sim/parts.hpp"
#include "game/sim/systems/systems.hpp"

namespace myriad::sim {
namespace {

/// A beam's damage lands in pulses.
constexpr Tick pulse_ticks = 6;
/// How long a ship with nothing to fire at waits before it looks again.
constexpr Tick search_ticks = 45;
/// Shares of the target's half extents, within which a beam cuts.
constexpr glm::vec3 cut_extent{0.2F, 0.2F, 0.6F};

const Capital* choose_victim(const World& world, const Capital& capital, float range) {
  const Pose& pose = pose_of(world, capital);
  const Capital* victim = nullptr;
  float least = range;
  for (const Capital& other : world.capitals) {
    if (other.side == capital.side || other.phase != Phase::alive) continue;
    const glm::vec3 offset = pose_of(world, other).position - pose.position;
    const float distance = glm::length(offset);
    if (distance >= least ||
        glm::dot(offset, forward_of(pose.orientation)) < distance * rules_of(world).capitals.beam_cone)
      continue;
    least = distance;
    victim = &other;
  }
  return victim;
}

void open_fire(Context& context, Capital& capital) {
  World& world = context.world;
  const content::ShipType& type = type_of(world, capital);
  const content::Weapon& weapon = weapon_of(world, type.beam);
  capital.beam_ready = world.tick + search_ticks;
  const Capital* victim = choose_victim(world, capital, weapon.range);
  if (victim == nullptr) return;

  const Row ship = row_of(world, capital);
  Random random = dice(*world.stage, Roll::beam, world.tick, capital.ship.bits);
  const glm::vec3 reach = type_of(world, *victim).shape->half_extents() * cut_extent;
  const Beam beam{.muzzle = type.beam_muzzles[random.below(static_cast<std::uint32_t>(type.beam_muzzles.size()))],
                  .first_spot = random.in_cube() * reach,
                  .last_spot = random.in_cube() * reach,
                  .source = source_of(world, ship, type.beam),
                  .target = victim->ship,
                  .born = world.tick};
  const glm::vec3 from = to_world(pose_of(world, capital), beam.muzzle);
  const glm::vec3 to = to_world(pose_of(world, *victim), beam.first_spot);
  const collision::Layers cover = layer::solid ^ layer::capital(victim->side);
  if (context.movers.space.cast_ray({from, to, 0, {cover, ship}})) return;
  capital.beam_ready = world.tick + weapon.reload_ticks + random.below(weapon.reload_ticks / 4 + 1);
  world.beams.push_back(beam);
  context.output.events.push_back(
      firing_event(world, EventKind::beam_start, ship, beam.source, from, direction_or(to - from, world_up)));
}

void burn(const Context& context, Beam& beam, Output& output) {
  const World& world = context.world;
  const content::Weapon& weapon = weapon_of(world, beam.source.weapon);
  const Row ship = *world.ships.find(beam.source.ship);
  const Tick age = world.tick - beam.born;
  const float progress = static_cast<float>(age) / static_cast<float>(weapon.life_ticks);
  const glm::vec3 spot = to_world(world.ships.get<Pose>(*world.ships.find(beam.target)),
                                  glm::mix(beam.first_spot, beam.last_spot, progress));
  const float length = glm::distance(beam.from, beam.to);
  beam.from = to_world(world.ships.get<Pose>(ship), beam.muzzle);
  if (age % pulse_ticks != 0) {
    beam.to = beam.from + direction_or(spot - beam.from, world_up) * length;
    return;
  }
  const collision::Layers layers = layer::prey_of(beam.source.side) | layer::solid;
  const collision::Hit hit = context.movers.space.cast_ray({beam.from, spot, weapon.radius, {layers, ship}});
  beam.to = glm::mix(beam.from, spot, hit.time);
  if (!hit) return;
  output.blows.push_back({.victim = hit.body,
                          .part = hit.part,
                          .source = beam.source,
                          .damage = weapon.damage * pulse_ticks / static_cast<float>(weapon.life_ticks),
                          .position = beam.to,
                          .normal = hit.normal});
}

}  // namespace

void burn_beams(Context& context) {
  World& world = context.world;
  std::erase_if(world.beams, [&](const Beam& beam) {
    return world.tick >= beam.born + weapon_of(world, beam.source.weapon).life_ticks ||
           !find_living(world, beam.source.ship) || !world.ships.find(beam.target);
  });
  for (Capital& capital : world.capitals) {
    const bool armed = capital.phase == Phase::alive && type_of(world, capital).beam != content::no_weapon;
    if (armed && world.tick >= capital.beam_ready) open_fire(context, capital);
  }
  for (Beam& beam : world.beams) burn(context, beam, context.output);
}

}  // namespace myriad::sim
