#include "engine/collision/frustum.hpp"

#include <algorithm>

namespace myriad::collision {

FrustumTest::FrustumTest(const Frustum& frustum)
    : eye_(frustum.eye.position),
      reach_(frustum.range + frustum.padding),
      padding_(frustum.padding),
      bounds_{eye_, eye_} {
  const glm::vec2 slope = frustum.tan_half_angle;
  const auto side = [&](const glm::vec3& outward) { return frustum.eye.orientation * glm::normalize(outward); };
  sides_ = {side({1, 0, slope.x}), side({-1, 0, slope.x}), side({0, 1, slope.y}), side({0, -1, slope.y})};
  for (const float x : {-slope.x, slope.x}) {
    for (const float y : {-slope.y, slope.y}) {
      const glm::vec3 corner = to_world(frustum.eye, glm::vec3(x, y, -1) * frustum.range);
      bounds_ = merged(bounds_, {corner, corner});
    }
  }
  bounds_ = intersection({bounds_.low - padding_, bounds_.high + padding_}, bounds_around(eye_, glm::vec3(reach_)));
}

bool FrustumTest::sees(const Body& body) const {
  // Most bodies are settled by their centres, without turning the box.
  const glm::vec3 offset = body.position - eye_;
  const float radius = glm::length(body.half_extents);
  float outside = glm::length(offset) - reach_;
  if (outside > radius) return false;
  for (const glm::vec3& side : sides_) outside = std::max(outside, glm::dot(side, offset) - padding_);
  if (outside > radius) return false;
  if (outside <= 0 && overlap(bounds_, {body.position, body.position})) return true;

  const glm::mat3 rotation = glm::mat3_cast(glm::normalize(body.orientation));
  const auto extent = [&](const glm::vec3& along) { return glm::dot(magnitudes(along * rotation), body.half_extents); };
  return distance_squared(offset * rotation, {-body.half_extents, body.half_extents}) <= reach_ * reach_ &&
         overlap(bounds_, bounds_around(body.position, {extent({1, 0, 0}), extent({0, 1, 0}), extent({0, 0, 1})})) &&
         std::ranges::all_of(sides_,
                             [&](const glm::vec3& side) { return glm::dot(side, offset) - extent(side) <= padding_; });
}

}  // namespace myriad::collision
