#include "game/view/scene/drives.hpp"
#include "game/view/scene/ships.hpp"

namespace myriad::view {
namespace {

/// Radii on screen between which one glint gives way to a plume for each nozzle.
constexpr float least_plume_pixels = 5;
constexpr float full_plume_pixels = 12;
constexpr float glint_pixels = 1.7F;
constexpr float min_ship_shadow_pixels = 45;
constexpr float boost_power = 1.7F;
/// The cockpit turns with the aim, and shows only this share of the ship's lag and bank, so it never hides the reticle.
constexpr float cockpit_sway = 0.1F;
/// A flash that makes a far hit readable would wash a near ship out.
constexpr float full_flash_pixels = 25;
constexpr float near_flash = 0.25F;

/// Dimmer with distance, but far more slowly than true light, so that the battle shows from anywhere. And brighter from
/// astern, so that a crowd twinkles as its ships turn.
float glint_strength(const Frame& frame, const glm::vec3& position, const glm::vec3& velocity, float pixels) {
  const glm::vec3 offset = position - frame.lens.eye();
  const float receding = glm::dot(velocity, offset);
  const float astern = receding * std::abs(receding) / (length_squared(velocity) * length_squared(offset) + 1);
  return frame.looks.glint_brightness * (0.1F + pixels) / (2.5F + pixels) * (1 + 0.6F * astern);
}

}  // namespace

void add_small_ship(const Frame& frame, const match::ShipView& ship, const glm::vec3& flash) {
  const ShipLook& look = frame.cast.ship(ship.type);
  const ModelLook& model = *look.model;
  render::Scene& scene = frame.scene;
  const glm::vec3 position = glm::mix(ship.previous.position, ship.pose.position, frame.snapshot.blend);
  const float scale = frame.lens.pixels_per_metre(position);
  const float pixels = model.radius * scale;
  const glm::vec3 glint = look.livery->drive * glint_strength(frame, position, ship.velocity, pixels);
  if (pixels < frame.budget.least_ship_pixels) {
    scene.glints.push_back({position, glint_pixels, glint, lot_of(ship.id.slot())});
    return;
  }

  const Pose pose = drawn_pose(frame.snapshot, ship);
  const float damage = 1 - ship.hull;
  const render::MeshInstance instance{.position = pose.position,
                                      .orientation = pose.orientation,
                                      .flash = flash * glm::clamp(full_flash_pixels / pixels, near_flash, 1.0F),
                                      .scorch = 0.7F * damage,
                                      .embers = damage * damage};
  scene.meshes.push_back({model.whole[level_for(frame, pixels, small_steps)], instance});
  if (pixels > min_ship_shadow_pixels) scene.casters.push_back({model.whole[0], instance});

  const float nearness = glm::smoothstep(least_plume_pixels, full_plume_pixels, pixels);
  if (nearness < 1) {
    scene.glints.push_back({to_world(pose, 1.15F * model.tail), glint_pixels + 0.2F * pixels, glint * (1 - nearness)});
  }
  if (nearness > 0) {
    add_plumes(model, instance, look.livery->drive * (frame.looks.plume_brightness * nearness),
               ship.boosting ? boost_power : ship.throttle, seconds_of(frame.snapshot), scene);
  }
}

void add_cockpit(const Frame& frame, const match::ShipView& ship, const glm::vec3& flash) {
  const Pose& eye = frame.scene.camera.pose;
  const glm::quat orientation = glm::slerp(eye.orientation, drawn_pose(frame.snapshot, ship).orientation, cockpit_sway);
  frame.scene.meshes.push_back({frame.cast.ship(ship.type).cockpit->whole[0],
                                {.position = eye.position, .orientation = orientation, .flash = near_flash * flash}});
}

}  // namespace myriad::view
