#include "engine/render/scene.hpp"

#include <algorithm>
#include <functional>

namespace myriad::render {

Wire wire_between(const glm::vec3& from, const glm::vec3& to, const glm::vec3& colour) {
  constexpr glm::vec3 along{0, 0, 1};
  return {.centre = (from + to) / 2.0F,
          .orientation = glm::quat(along, direction_or(to - from, along)),
          .half_extents = along * (glm::distance(from, to) / 2),
          .colour = colour};
}

void clear(Scene& scene) {
  [](auto&... lists) { (lists.clear(), ...); }(scene.meshes, scene.casters, scene.specks, scene.glints, scene.ribbons,
                                               scene.far_glows, scene.glows, scene.puffs, scene.rings, scene.lights,
                                               scene.wires);
}

std::size_t sprite_count(const Scene& scene) {
  return scene.specks.size() + scene.glints.size() + scene.ribbons.size() + scene.far_glows.size() +
         scene.glows.size() + scene.puffs.size() + scene.rings.size();
}

void sort_for_drawing(Scene& scene) {
  const glm::vec3 eye = scene.camera.pose.position;
  std::ranges::sort(scene.puffs, std::greater{}, [&](const Puff& puff) { return length_squared(puff.position - eye); });
  std::ranges::sort(scene.lights, std::greater{}, [&](const Light& light) {
    const float reach = light.range * light.range;
    return (light.colour.r + light.colour.g + light.colour.b) * reach / (reach + length_squared(light.position - eye));
  });
}

}  // namespace myriad::render
