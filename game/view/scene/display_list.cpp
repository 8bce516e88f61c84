#include "game/view/scene/display_list.hpp"

#include "game/sim/movers.hpp"
#include "game/sim/stage.hpp"

namespace myriad::view {
namespace {

/// Room for a tick's motion, and for the plumes and glows that reach beyond a body.
constexpr float mover_padding = 60;
constexpr collision::Layers mover_layers = collision::all_layers ^ sim::layer::rock;

collision::Frustum mover_frustum(const Sight& sight, const sim::Stage& stage) {
  const float range = glm::length(sight.camera.pose.position) + 2 * stage.arena_radius;
  return {sight.camera.pose, sight.camera.tan_half_angle, range, mover_padding};
}

collision::Frustum rock_frustum(const Sight& sight) {
  return {sight.camera.pose, sight.camera.tan_half_angle, sight.rock_range};
}

void scan(const collision::Frustum& frustum, std::span<const collision::Body> bodies, collision::BodyId first_id,
          std::vector<collision::BodyId>& found) {
  const collision::FrustumTest test(frustum);
  found.clear();
  for (collision::BodyId index = 0; index < bodies.size(); ++index) {
    if (bodies[index].layers != 0 && test.sees(bodies[index])) found.push_back(first_id + index);
  }
}

}  // namespace

void collect_from_hash(const Sight& sight, const sim::Movers& movers, const sim::Stage& stage, DisplayList& list) {
  movers.space.in_frustum(mover_frustum(sight, stage), {.layers = mover_layers}, list.movers);
  stage.scenery.in_frustum(rock_frustum(sight), {}, list.rocks);
}

void collect_by_scan(const Sight& sight, const sim::Movers& movers, const sim::Stage& stage, DisplayList& list) {
  scan(mover_frustum(sight, stage), movers.bodies, 0, list.movers);
  scan(rock_frustum(sight), stage.scenery.bodies(), collision::first_static_id, list.rocks);
}

}  // namespace myriad::view
