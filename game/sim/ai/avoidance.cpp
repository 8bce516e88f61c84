// Steering round rocks, hulls and other ships.
#include <array>

#include "game/sim/ai/pilot.hpp"
#include "game/sim/geometry.hpp"

namespace myriad::sim {
namespace {

/// A probe reaches as far as the ship flies while it turns this many radians, plus its reaction time.
constexpr float probe_radians = 1.5F;
constexpr float probe_reaction_seconds = 0.55F;
constexpr float probe_margin = 9;
/// Anything solid this near the way ahead makes a pilot wary.
constexpr float wary_radius = 70;
constexpr Tick pull_up_ticks = 20;

/// Other ships are looked for round the point where this one will be by then.
constexpr float traffic_seconds = 0.75F;
constexpr float traffic_range = 110;
constexpr float traffic_margin = 12;
constexpr float dodge_horizon_seconds = 1.3F;
constexpr float turn_inertia_seconds = 0.25F;
constexpr Tick dodge_ticks = 34;

collision::Hit probe(const Pilot& pilot, const glm::vec3& direction, float radius) {
  const float speed = std::max(glm::length(pilot.velocity), pilot.type.handling.cruise_speed);
  const float reach = speed * (probe_radians / pilot.type.handling.turn_rate + probe_reaction_seconds);
  return pilot.movers.space.cast_ray({pilot.position, pilot.position + direction * reach, radius, {layer::solid}});
}

/// Along the surface, and the more away from it the nearer it is.
glm::vec3 round_the_hit(const Pilot& pilot, const collision::Hit& hit) {
  const glm::vec3 along = sideways(hit.normal, pilot.forward + pilot.controls.aim * 0.5F);
  return glm::normalize(along + hit.normal * (1.1F - hit.time));
}

void avoid_solids(Pilot& pilot) {
  const float radius = pilot.type.radius + probe_margin;
  const glm::vec3 course = direction_or(pilot.velocity, pilot.forward);
  if (const collision::Hit ahead = probe(pilot, course, radius)) {
    pilot.mind.swerve = round_the_hit(pilot, ahead);
    pilot.mind.swerve_until = pilot.world.tick + pull_up_ticks;
    pilot.mind.pulling_up = true;
  } else if (!pilot.mind.pulling_up && !within(course, pilot.controls.aim, 0.1F)) {
    // The way is clear, but the turn that it wants may not be.
    const collision::Hit turned = probe(pilot, turned_towards(course, pilot.controls.aim, 0.6F), radius);
    if (turned) pilot.controls.aim = course;
  }
}

}  // namespace

glm::vec3 miss_of(const Pilot& pilot, const Track& track) {
  const glm::vec3 offset = track.position - pilot.position;
  const glm::vec3 velocity = track.velocity - pilot.velocity;
  const float seconds = closest_time(offset, velocity, dodge_horizon_seconds);
  // A turn that has begun cannot be stopped at once.
  const glm::vec3 turning = track.acceleration - acceleration_of(pilot.world, pilot.ship);
  return offset + (velocity + turning * std::min(seconds / 2, turn_inertia_seconds)) * seconds;
}

glm::vec3 way_past(const Pilot& pilot, const glm::vec3& miss) {
  // Two pilots who meet dead ahead each turn to their own right.
  return sideways(pilot.forward, glm::cross(pilot.forward, world_up) - miss);
}

bool dodge(Pilot& pilot, Row other, float margin) {
  const Track track = track_of(pilot.world, other);
  const glm::vec3 miss = miss_of(pilot, track);
  if (length_squared(miss) > squared(pilot.type.radius + track.radius + margin)) return false;
  if (pilot.mind.pulling_up) return true;
  pilot.mind.swerve = way_past(pilot, miss);
  pilot.mind.swerve_until = pilot.world.tick + dodge_ticks;
  return true;
}

void survey(Pilot& pilot) {
  pilot.mind.wary = static_cast<bool>(probe(pilot, direction_or(pilot.velocity, pilot.forward), wary_radius));
  std::array<collision::Neighbour, 3> store;
  const glm::vec3 ahead = pilot.position + pilot.velocity * traffic_seconds;
  for (const auto& neighbour :
       pilot.movers.space.nearest(ahead, traffic_range, {layer::all_craft, pilot.ship}, store)) {
    if (dodge(pilot, neighbour.body, traffic_margin)) break;
  }
}

void avoid(Pilot& pilot) {
  Mind& mind = pilot.mind;
  const bool swerving = pilot.world.tick < mind.swerve_until;
  mind.pulling_up = mind.pulling_up && swerving;
  if (swerving && !mind.pulling_up) {
    pilot.controls.aim = glm::normalize(pilot.forward + mind.swerve * 0.8F);
    pilot.controls.drift = false;
  }
  if (mind.wary) avoid_solids(pilot);
  if (!mind.pulling_up) return;
  pilot.controls.aim = mind.swerve;
  pilot.controls.throttle = std::min(pilot.controls.throttle, -0.3F);
  pilot.controls.boost = false;
  pilot.controls.drift = false;
}

}  // namespace myriad::sim
