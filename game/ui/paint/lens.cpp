#include "game/ui/paint/lens.hpp"

#include <algorithm>

namespace myriad::ui {

std::optional<glm::vec2> Lens::find(const glm::vec3& point, float inset) const {
  const std::optional<glm::vec2> share = render::project(camera, point);
  if (!share) return std::nullopt;
  const glm::vec2 at = *share * size;
  const glm::vec2 room = glm::min(at, size - at);
  return room.x >= inset && room.y >= inset ? std::optional(at) : std::nullopt;
}

glm::vec2 Lens::towards(const glm::vec3& point) const {
  const glm::vec3 local = to_local(camera.pose, point);
  return direction_or({local.x, -local.y, 0}, {0, 1, 0});
}

float Lens::apparent(float metres, const glm::vec3& point) const {
  const float distance = std::max(glm::distance(point, camera.pose.position), 1.F);
  return metres / (distance * camera.tan_half_angle.y) * size.y / 2;
}

void Lens::line(const Canvas& canvas, const glm::vec3& from, const glm::vec3& to, Colour colour, float width) const {
  const glm::vec3 a = to_local(camera.pose, from);
  const glm::vec3 b = to_local(camera.pose, to);
  const glm::vec2 spread = camera.tan_half_angle;
  float enter = 0;
  float leave = 1;
  for (const glm::vec3 outward :
       {glm::vec3{1, 0, spread.x}, glm::vec3{-1, 0, spread.x}, glm::vec3{0, 1, spread.y}, glm::vec3{0, -1, spread.y}}) {
    const float a_out = glm::dot(outward, a);
    const float b_out = glm::dot(outward, b);
    if (a_out > 0 && b_out > 0) return;
    if (a_out > 0) enter = std::max(enter, a_out / (a_out - b_out));
    if (b_out > 0) leave = std::min(leave, a_out / (a_out - b_out));
  }
  const auto first = render::project(camera, glm::mix(from, to, enter));
  const auto last = render::project(camera, glm::mix(from, to, leave));
  if (enter < leave && first && last) canvas.line({*first * size, *last * size}, colour, width);
}

}  // namespace myriad::ui
