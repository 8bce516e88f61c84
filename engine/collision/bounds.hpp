#pragma once

#include <limits>

#include "engine/core/maths.hpp"

namespace myriad::collision {

/// An axis-aligned box. It starts empty.
struct Bounds {
  glm::vec3 low{std::numeric_limits<float>::infinity()};
  glm::vec3 high{-std::numeric_limits<float>::infinity()};
};

inline Bounds bounds_around(const glm::vec3& centre, const glm::vec3& reach) {
  return {centre - reach, centre + reach};
}
inline Bounds merged(const Bounds& a, const Bounds& b) { return {glm::min(a.low, b.low), glm::max(a.high, b.high)}; }

inline glm::vec3 centre_of(const Bounds& bounds) { return (bounds.low + bounds.high) * 0.5F; }
inline float largest(const glm::vec3& v) { return glm::max(v.x, glm::max(v.y, v.z)); }
/// Along its longest side.
inline float width_of(const Bounds& bounds) { return largest(bounds.high - bounds.low); }
inline bool is_empty(const Bounds& bounds) { return bounds.low.x > bounds.high.x; }

inline float distance_squared(const glm::vec3& point, const Bounds& bounds) {
  return length_squared(point - glm::clamp(point, bounds.low, bounds.high));
}

inline Bounds intersection(const Bounds& a, const Bounds& b) {
  return {glm::max(a.low, b.low), glm::min(a.high, b.high)};
}

inline bool overlap(const Bounds& a, const Bounds& b) {
  const Bounds both = intersection(a, b);
  return largest(both.low - both.high) <= 0;
}

}  // namespace myriad::collision
