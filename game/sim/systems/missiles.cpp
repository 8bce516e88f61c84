// Missiles and torpedoes in flight: their seekers and their fuses.
#include "game/sim/geometry.hpp"
#include "game/sim/systems/blast.hpp"
#include "game/sim/systems/systems.hpp"
#include "game/sim/targets.hpp"

namespace myriad::sim {
namespace {

constexpr std::size_t missiles_per_chunk = 256;
/// How fast a missile reaches its own speed, as a share of the difference each second.
constexpr float thrust = 3;
/// The proximity fuse's reach, as a share of the blast's.
constexpr float fuse_share = 0.5F;
/// A missile that a flare has drawn off bursts after this share of its way to the ship, and so well short of it.
constexpr float decoy_share = 0.5F;
constexpr float longest_lead_seconds = 2;

bool is_flaring(const World& world, const Target& target) {
  const std::optional<Row> ship = world.ships.find(target.ship);
  return ship && world.tick < world.ships.get<Arms>(*ship).flare_until;
}

/// Where the missile wants to go. It gives up a target that leaves its cone, turns too hard or drops a flare.
glm::vec3 seek(const World& world, const content::Weapon& weapon, Missile& missile, const glm::vec3& heading) {
  const content::WeaponRules& rules = rules_of(world).weapons;
  const std::optional<Track> track = locate(world, missile.target);
  const glm::vec3 offset = track ? track->position - missile.position : glm::vec3{0};
  const float distance = glm::length(offset);
  const bool outturned =
      track && distance < rules.evasion_range && glm::length(track->acceleration) > rules.evasion_acceleration;
  if (!track || outturned || glm::dot(offset, heading) < distance * rules.seeker_cone) {
    missile.target = {};
    return heading;
  }
  if (distance < rules.flare_range && is_flaring(world, missile.target)) {
    const float closing = weapon.speed + std::max(-glm::dot(track->velocity, heading), 0.0F);
    missile.expiry = world.tick + content::to_ticks(decoy_share * distance / closing);
    missile.target = {};
    return heading;
  }
  return direction_or(offset + track->velocity * std::min(distance / weapon.speed, longest_lead_seconds), heading);
}

void guide(const World& world, Missile& missile) {
  const content::Weapon& weapon = weapon_of(world, missile.source.weapon);
  const glm::vec3 heading = direction_or(missile.velocity, world_up);
  const float speed = glm::mix(glm::length(missile.velocity), weapon.speed, thrust * tick_seconds);
  missile.velocity =
      turned_towards(heading, seek(world, weapon, missile, heading), weapon.turn_rate * tick_seconds) * speed;
  missile.position += missile.velocity * tick_seconds;
}

/// The proximity fuse fires at the nearest point to a small target. Returns when that was, as a share of the tick.
std::optional<float> passing_time(const World& world, const content::Weapon& weapon, const Missile& missile) {
  const std::optional<Track> track = locate(world, missile.target);
  if (!track || track->capital) return std::nullopt;
  const glm::vec3 path = (missile.velocity - track->velocity) * tick_seconds;
  const glm::vec3 start = missile.position - track->position - path;
  const float time = closest_time(start, path, 1);
  const bool passed =
      time < 1 && length_squared(start + path * time) < squared(weapon.blast_radius * fuse_share + track->radius);
  return passed ? std::optional(time) : std::nullopt;
}

/// A hit on the hull beside the part that it was meant for still counts on that part.
PartId part_struck(const World& world, const content::Weapon& weapon, const Missile& missile,
                   const collision::Hit& hit) {
  const std::optional<Track> track = locate(world, missile.target);
  const bool near_miss = track && missile.target.part != whole_ship &&
                         world.ships.find(missile.target.ship) == hit.body &&
                         within(track->position, missile.position, weapon.blast_radius);
  return near_miss ? missile.target.part : hit.part;
}

void fuse(const Context& context, Missile& missile, Output& output) {
  const World& world = context.world;
  const content::Weapon& weapon = weapon_of(world, missile.source.weapon);
  const glm::vec3 path = missile.velocity * tick_seconds;
  const collision::Layers layers = layer::craft(opponent_of(missile.source.side)) | layer::solid;
  const collision::Hit hit =
      context.movers.space.sweep({missile.position - path, missile.position, weapon.radius, {layers}});
  const std::optional<float> passed = passing_time(world, weapon, missile);
  if (!hit && !passed && world.tick < missile.expiry) return;

  missile.position -= path * (1 - std::min(hit.time, passed.value_or(1)));
  missile.hull = 0;
  explode(context, EventKind::missile_blast, missile.source, missile.position, output);
  if (hit && hit.body < context.movers.first_wreck && !is_small(world, hit.body)) {
    output.blows.push_back({.victim = hit.body,
                            .part = part_struck(world, weapon, missile, hit),
                            .source = missile.source,
                            .damage = weapon.damage,
                            .position = missile.position,
                            .normal = hit.normal});
  }
}

}  // namespace

void guide_missiles(Context& context) {
  const auto missiles = context.world.missiles.column<Missile>();
  for_each_parallel(context, missiles.size(), missiles_per_chunk,
                    [&](Row row, Output&) { guide(context.world, missiles[row]); });
}

void fuse_missiles(Context& context) {
  const auto missiles = context.world.missiles.column<Missile>();
  for_each_parallel(context, missiles.size(), missiles_per_chunk,
                    [&](Row row, Output& output) { fuse(context, missiles[row], output); });
}

}  // namespace myriad::sim
