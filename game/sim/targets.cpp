#include "game/sim/targets.hpp"

#include "game/sim/dice.hpp"
#include "game/sim/geometry.hpp"

namespace myriad::sim {
namespace {

/// A turn seldom lasts, so it is followed no farther ahead than this.
constexpr float longest_turn_seconds = 0.6F;
constexpr float shortest_convergence = 120;
/// With no target, as a share of the guns' range.
constexpr float resting_convergence = 0.5F;
/// A large target widens the assist by no more than a fighter would.
constexpr float largest_assisted_radius = 8;

std::optional<Track> locate_torpedo(const World& world, MissileId id) {
  const std::optional<Row> row = world.missiles.find(id);
  if (!row) return std::nullopt;
  const auto& torpedo = world.missiles.get<Missile>(*row);
  if (torpedo.hull <= 0) return std::nullopt;
  return Track{.position = torpedo.position,
               .velocity = torpedo.velocity,
               .radius = weapon_of(world, torpedo.source.weapon).radius,
               .side = torpedo.source.side};
}

}  // namespace

std::optional<Track> locate(const World& world, const Target& target) {
  if (target.torpedo) return locate_torpedo(world, target.torpedo);
  const std::optional<Row> row = find_living(world, target.ship);
  if (!row) return std::nullopt;
  Track track = track_of(world, *row);
  if (target.part == whole_ship) return track;
  const auto& parts = type_of(world, *row).parts;
  if (target.part >= parts.size() || content::contains(capital_of(world, *row).destroyed, target.part))
    return std::nullopt;
  track.position = to_world(world.ships.get<Pose>(*row), parts[target.part].aim_point);
  track.radius = parts[target.part].radius;
  return track;
}

glm::vec3 approach_to(const World& world, const Target& target) {
  const std::optional<Row> row = world.ships.find(target.ship);
  if (!row || target.part == whole_ship) return world_up;
  return world.ships.get<Pose>(*row).orientation * type_of(world, *row).parts[target.part].approach;
}

glm::vec3 lead_point(const Track& track, const glm::vec3& position, const glm::vec3& velocity, float speed) {
  glm::vec3 lead = track.position;
  // Bolts are several times as fast as ships, so each round is several times as exact as the last.
  for (int round = 0; round < 3; ++round) {
    const float seconds = glm::distance(lead, position) / speed;
    const float turning = std::min(seconds, longest_turn_seconds);
    lead = track.position + (track.velocity - velocity) * seconds + track.acceleration * (squared(turning) / 2);
  }
  return lead;
}

GunSolution solve_guns(const World& world, Row ship, const Track& track) {
  const content::WeaponRules& rules = rules_of(world).weapons;
  const content::Weapon& gun = gun_of(world, ship);
  const auto& pose = world.ships.get<Pose>(ship);
  GunSolution solution{.lead = lead_point(track, pose.position, world.ships.get<Motion>(ship).velocity, gun.speed)};
  solution.range = std::max(glm::distance(solution.lead, pose.position), 1.0F);
  solution.in_range = solution.range <= gun.range;
  const glm::vec3 direction = (solution.lead - pose.position) / solution.range;
  const float tolerance = rules.assist_angle + std::min(track.radius, largest_assisted_radius) / solution.range;
  solution.on_target = solution.in_range && within(direction, world.ships.get<Controls>(ship).aim, tolerance) &&
                       glm::dot(direction, forward_of(pose.orientation)) >= rules.gun_cone;
  return solution;
}

float convergence_of(const World& world, Row ship, const std::optional<Track>& track) {
  const float range = gun_of(world, ship).range;
  if (!track) return range * resting_convergence;
  const float distance = glm::distance(track->position, world.ships.get<Pose>(ship).position);
  return std::min(std::max(distance, shortest_convergence), range);
}

glm::vec3 fanned(const World& world, const Source& source, const glm::vec3& direction, std::uint32_t index) {
  if (index == 0) return direction;
  Random random = dice(*world.stage, Roll::salvo, world.tick, source.ship.bits + index * entity::max_slots);
  return glm::normalize(direction + across(random.direction(), direction) * weapon_of(world, source.weapon).spread);
}

bool can_lock(const World& world, Row ship, const Track& track) {
  const auto& arms = world.ships.get<Arms>(ship);
  const auto& pose = world.ships.get<Pose>(ship);
  const content::Weapon& launcher = launcher_of(world, ship);
  if (arms.missiles == 0 || world.tick < arms.launcher_ready || arms.target.torpedo) return false;
  if (launcher.kind == content::WeaponKind::torpedo && !track.capital) return false;
  const glm::vec3 offset = track.position - pose.position;
  const float distance = glm::length(offset);
  return distance <= launcher.range &&
         glm::dot(offset, forward_of(pose.orientation)) >= distance * rules_of(world).weapons.lock_cone;
}

}  // namespace myriad::sim
