#include "game/view/scene/drives.hpp"

#include <cmath>

namespace myriad::view {

void add_plumes(const ModelLook& model, const render::MeshInstance& instance, const glm::vec3& colour, float power,
                float seconds, render::Scene& scene) {
  for (const model::Hardpoint& drive : model.drives) {
    const glm::vec3 nozzle = instance.position + instance.orientation * drive.pose.position * instance.scale;
    const glm::vec3 exhaust = -forward_of(instance.orientation * drive.pose.orientation);
    const float astern = glm::dot(exhaust, direction_or(scene.camera.pose.position - nozzle, exhaust));
    const float flicker = 1 + 0.07F * std::sin(seconds * 53 + drive.pose.position.x * 7) * std::sin(seconds * 31);
    const float radius = drive.radius * instance.scale;
    // Seen from close astern, a plume of full length would be a bar across the picture.
    const float foreshortening = 1 - 0.55F * glm::smoothstep(0.5F, 0.95F, astern);
    const glm::vec3 start = nozzle + exhaust * (0.3F * radius);
    const glm::vec3 end = start + exhaust * (radius * (2 + 9 * power) * flicker * foreshortening);
    scene.glows.push_back({start, 1.3F * radius, end, 0.3F * radius, colour * (0.3F + 0.5F * power), 0});
    // The glare comes from inside the nozzle, so it shows only from behind.
    if (const float glare = glm::smoothstep(-0.3F, 0.9F, astern) * (0.04F + 0.16F * power); glare > 0) {
      scene.glows.push_back(render::round_glow(start, 3.4F * radius, colour * (glare * flicker)));
    }
  }
}

}  // namespace myriad::view
