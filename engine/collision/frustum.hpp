#pragma once

#include <array>
#include <glm/vec2.hpp>

#include "engine/collision/body.hpp"
#include "engine/collision/bounds.hpp"

namespace myriad::collision {

/// A camera's view, looking along -Z of `eye`.
struct Frustum {
  Pose eye;
  glm::vec2 tan_half_angle{1};
  /// How far from the eye it ends.
  float range = 0;
  /// Every side moves this far out.
  float padding = 0;
};

/// A frustum made ready for many tests. A body is seen unless its box lies wholly out of range, outside one of the
/// sides or outside the frustum's bounds, so one just off an edge may count.
class FrustumTest {
 public:
  explicit FrustumTest(const Frustum& frustum);

  bool sees(const Body& body) const;

  const glm::vec3& eye() const { return eye_; }
  float reach() const { return reach_; }
  float padding() const { return padding_; }
  /// Their outward normals. They pass through the eye, before the padding.
  const std::array<glm::vec3, 4>& sides() const { return sides_; }
  const Bounds& bounds() const { return bounds_; }

 private:
  glm::vec3 eye_;
  float reach_;
  float padding_;
  std::array<glm::vec3, 4> sides_{};
  Bounds bounds_;
};

/// For one body. Use a FrustumTest for many.
inline bool sees(const Frustum& frustum, const Body& body) { return FrustumTest(frustum).sees(body); }

}  // namespace myriad::collision
