#include "game/view/scene/rocks.hpp"

#include "game/sim/stage.hpp"

namespace myriad::view {
namespace {

/// The share of the range at which rocks begin to fade.
constexpr float fade_start = 0.65F;
constexpr LevelSteps rock_steps{110, 36, 12};
/// A lumpy rock's outline is smaller than its bounding sphere.
constexpr float speck_share = 0.75F;
constexpr float shadow_range = 1500;
constexpr float min_rock_shadow_pixels = 12;

render::MeshInstance instance_of(const collision::Body& rock, float scale, float opacity) {
  return {.position = rock.position, .scale = scale, .orientation = rock.orientation, .opacity = opacity};
}

}  // namespace

float rock_range(const sim::Stage& stage, const Looks& looks, const glm::vec3& eye) {
  return stage.setup.rocks > 0 ? looks.belt_range : (glm::length(eye) + stage.arena_radius) / fade_start;
}

std::size_t add_rocks(const Frame& frame, std::span<const collision::BodyId> rocks, float range) {
  const sim::Stage& stage = *frame.snapshot.stage;
  std::size_t shown = 0;
  for (const collision::BodyId id : rocks) {
    const collision::Body& rock = stage.scenery.body(id);
    const float opacity = 1 - glm::smoothstep(fade_start * range, range, frame.lens.distance_to(rock.position));
    if (opacity <= 0) continue;
    ++shown;
    const auto [kind, scale] = sim::look_of(stage, rock);
    const ModelLook& model = frame.cast.rock(kind);
    const float pixels = model.radius * scale * frame.lens.pixels_per_metre(rock.position);
    if (pixels < frame.budget.least_rock_pixels) {
      frame.scene.specks.push_back({rock.position, speck_share * model.radius * scale, model.colour, opacity});
    } else {
      frame.scene.meshes.push_back(
          {model.whole[level_for(frame, pixels, rock_steps)], instance_of(rock, scale, opacity)});
    }
  }
  return shown;
}

void add_rock_shadows(const Frame& frame, std::vector<collision::BodyId>& found) {
  const sim::Stage& stage = *frame.snapshot.stage;
  // A frustum with no length is a ball round the eye, and is much quicker than in_sphere's exact test of shapes.
  stage.scenery.in_frustum({.eye = {frame.lens.eye()}, .tan_half_angle = {0, 0}, .padding = shadow_range}, {}, found);
  for (const collision::BodyId id : found) {
    const collision::Body& rock = stage.scenery.body(id);
    const auto [kind, scale] = sim::look_of(stage, rock);
    const ModelLook& model = frame.cast.rock(kind);
    if (model.radius * scale * frame.lens.pixels_per_metre(rock.position) < min_rock_shadow_pixels) continue;
    frame.scene.casters.push_back({model.whole[1], instance_of(rock, scale, 1)});
  }
}

}  // namespace myriad::view
