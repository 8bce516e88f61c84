#include <algorithm>

#include "game/sim/ai/pilot.hpp"
#include "game/sim/geometry.hpp"
#include "game/sim/roster.hpp"

namespace myriad::sim {
namespace {

/// A follower steers at a point this far ahead of its place, which is what keeps it from weaving.
constexpr float look_ahead_distance = 170;
/// The speed that it adds for each metre that it lags.
constexpr float catch_up_rate = 0.7F;
/// A leader hurries to a goal that is farther than this.
constexpr float hurry_distance = 900;
/// It flies on this far past its goal before it turns back, so that it patrols and does not spin on the spot.
constexpr float overshoot = 450;
constexpr float leader_throttle = 0.5F;
/// A seat's wing flies wider and farther back, out of the way and out of the chase camera.
constexpr float wing_spread = 1.5F;

void follow(Pilot& pilot, Row leader) {
  const World& world = pilot.world;
  const bool is_wing = world.ships.get<Identity>(leader).seat != no_seat;
  const std::size_t place = place_of(pilot);
  const glm::vec3 offset = is_wing ? formation_offset(place + 1) * wing_spread : formation_offset(place);
  // The formation stays level while the leader banks, so that nobody is swung round.
  const glm::vec3 velocity = world.ships.get<Motion>(leader).velocity;
  const glm::vec3 course = direction_or(velocity, pilot.forward);
  const glm::vec3 up = sideways(course, world_up);
  const glm::vec3 lag = world.ships.get<Pose>(leader).position + glm::cross(course, up) * offset.x + up * offset.y -
                        course * offset.z - pilot.position;
  pilot.controls.aim = direction_or(lag + course * look_ahead_distance, course);
  hold_speed(pilot, glm::length(velocity) + glm::dot(lag, pilot.forward) * catch_up_rate);
}

}  // namespace

void hold_speed(Pilot& pilot, float speed) {
  const content::Handling& handling = pilot.type.handling;
  const float limit = speed > handling.cruise_speed ? handling.full_speed : handling.slow_speed;
  const float span = std::max(std::abs(limit - handling.cruise_speed), 1.0F);
  pilot.controls.throttle = std::clamp((speed - handling.cruise_speed) / span, -1.0F, 1.0F);
  pilot.controls.boost = speed > (handling.full_speed + handling.boost_speed) / 2 && !pilot.mind.wary;
}

std::size_t place_of(const Pilot& pilot) {
  const auto members = members_of(pilot.squadron);
  return static_cast<std::size_t>(std::ranges::find(members, pilot.world.ships.id(pilot.ship)) - members.begin());
}

void cruise(Pilot& pilot) {
  const Row leader = *leader_of(pilot.world, pilot.squadron);
  if (leader != pilot.ship) {
    follow(pilot, leader);
    return;
  }
  const glm::vec3 offset = pilot.squadron.goal - pilot.position;
  const bool passed = glm::dot(offset, pilot.forward) < 0 && length_squared(offset) < squared(overshoot);
  pilot.controls.aim = passed ? pilot.forward : direction_or(offset, pilot.forward);
  pilot.controls.throttle = length_squared(offset) > squared(hurry_distance) ? leader_throttle : 0;
}

}  // namespace myriad::sim
