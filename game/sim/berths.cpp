#include "game/sim/berths.hpp"

#include <algorithm>

#include "game/sim/geometry.hpp"
#include "game/sim/parts.hpp"

namespace myriad::sim {
namespace {

constexpr int attempts = 144;

}  // namespace

Berths::Berths(const World& world) : stage_(*world.stage) {
  for (const Capital& capital : world.capitals) {
    if (capital.phase == Phase::gone) continue;
    reserve(capital.phase == Phase::due ? capital.start : pose_of(world, capital).position,
            type_of(world, capital).radius);
  }
  for (const Wreck& wreck : world.wrecks) {
    const content::Fragment& fragment = content_of(world).ships[wreck.type].fragments[wreck.fragment];
    reserve(wreck.pose.position, glm::length(fragment.shape->half_extents()));
  }
  for (const Seat& seat : world.seats) {
    if (const auto ship = world.ships.find(seat.ship)) reserve(world.ships.get<Pose>(*ship).position, 0);
  }
}

glm::vec3 Berths::find(std::function_ref<glm::vec3()> propose, float radius) {
  glm::vec3 point{0};
  for (int attempt = 0; attempt < attempts; ++attempt) {
    point = propose();
    const auto crowds = [&](const Place& place) { return within(place.centre, point, place.radius + radius); };
    if (std::ranges::any_of(taken_, crowds)) continue;
    stage_.scenery.in_sphere(point, radius, {}, rocks_);
    if (rocks_.empty()) break;
  }
  reserve(point, radius - squadron_radius);
  return point;
}

}  // namespace myriad::sim
