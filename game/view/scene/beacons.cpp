#include "game/view/scene/beacons.hpp"

#include <cmath>
#include <numbers>
#include <utility>

#include "game/sim/geometry.hpp"

namespace myriad::view {
namespace {

constexpr glm::vec3 waypoint_colour{1, 0.62F, 0.16F};
/// By PickupKind, in the hues that the HUD names them in.
constexpr std::array<glm::vec3, content::pickup_names.size()> pickup_colours{
    {{0.15F, 1, 0.35F}, {0.8F, 0.85F, 0.9F}, {0.1F, 0.6F, 1}, waypoint_colour}};
constexpr float pickup_radius = 11;

/// Dashes that wheel round a circle. It faces the camera, since what it marks is a ball.
void add_wheel(const Frame& frame, const glm::vec3& centre, float radius, int dashes, float turn,
               const glm::vec3& colour) {
  const glm::quat plane = sim::facing(direction_or(centre - frame.lens.eye(), {0, 0, -1}));
  const float step = 2 * std::numbers::pi_v<float> / static_cast<float>(dashes);
  const auto point = [&](float angle) {
    return centre + plane * glm::vec3{std::cos(angle), std::sin(angle), 0} * radius;
  };
  const float width = 0.5F + 0.018F * radius;
  for (int dash = 0; dash < dashes; ++dash) {
    const float angle = turn + step * static_cast<float>(dash);
    frame.scene.glows.push_back({point(angle), width, point(angle - 0.5F * step), width, colour, 0.15F});
  }
}

}  // namespace

void add_beacons(const Frame& frame, const match::MissionHud& mission) {
  const float seconds = seconds_of(frame.snapshot);
  if (const std::optional<match::Waypoint>& waypoint = mission.waypoint) {
    const glm::vec3 normal = direction_or(frame.lens.eye() - waypoint->position, sim::world_up);
    frame.scene.rings.push_back({waypoint->position, 0.93F * waypoint->radius, normal, 0.12F, waypoint_colour * 1.2F});
    add_wheel(frame, waypoint->position, waypoint->radius, 18, 0.25F * seconds, waypoint_colour * 5.0F);
  }
  for (const match::PickupView& pickup : mission.pickups) {
    const glm::vec3 position = match::blended(pickup.position, pickup.velocity, frame.snapshot.blend);
    // It dims as it reaches the ship, where it would fill the picture.
    const float strength =
        std::min(pickup.seconds_left, 1.0F) * glm::smoothstep(20.0F, 110.0F, frame.lens.distance_to(position));
    const glm::vec3 colour = pickup_colours[std::to_underlying(pickup.kind)] * strength;
    frame.scene.glows.push_back(render::round_glow(position, 0.6F * pickup_radius, colour * 6.0F));
    add_wheel(frame, position, pickup_radius, 6, 2 * seconds, colour * 5.0F);
  }
}

}  // namespace myriad::view
