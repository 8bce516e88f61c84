#include "engine/render/camera.hpp"

#include <algorithm>
#include <cmath>

namespace myriad::render {

glm::vec2 tan_half_angle(float vertical_degrees, float aspect) {
  return std::tan(glm::radians(vertical_degrees) / 2) * glm::vec2{aspect, 1} / std::min(aspect, 1.0F);
}

std::optional<glm::vec2> project(const Camera& camera, const glm::vec3& point) {
  const glm::vec3 local = to_local(camera.pose, point);
  if (local.z >= 0) return std::nullopt;
  return 0.5F + 0.5F * glm::vec2{local.x, -local.y} / (-local.z * camera.tan_half_angle);
}

}  // namespace myriad::render
