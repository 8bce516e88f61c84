// Small pieces of geometry that use no trigonometry, and so are the same on every system.
#pragma once

#include <algorithm>
#include <cmath>

#include "engine/core/maths.hpp"

namespace myriad::sim {

inline constexpr glm::vec3 world_up{0, 1, 0};

constexpr float squared(float value) { return value * value; }

inline bool within(const glm::vec3& a, const glm::vec3& b, float distance) {
  return length_squared(a - b) <= squared(distance);
}

/// The part of `v` at right angles to a unit `axis`.
inline glm::vec3 across(const glm::vec3& v, const glm::vec3& axis) { return v - axis * glm::dot(v, axis); }

/// A unit vector at right angles to a unit `axis`, as near to `wish` as can be.
inline glm::vec3 sideways(const glm::vec3& axis, const glm::vec3& wish) {
  const glm::vec3 part = across(wish, axis);
  if (length_squared(part) > 1e-6F) return glm::normalize(part);
  return glm::normalize(across(std::abs(axis.y) < 0.9F ? world_up : glm::vec3{1, 0, 0}, axis));
}

inline glm::quat facing(const glm::vec3& forward, const glm::vec3& up = world_up) {
  return glm::normalize(glm::quatLookAt(forward, sideways(forward, up)));
}

/// Turns one unit vector towards another by at most `angle`, which must be small.
inline glm::vec3 turned_towards(const glm::vec3& from, const glm::vec3& to, float angle) {
  if (within(from, to, angle)) return to;
  return glm::normalize(from + sideways(from, to) * angle);
}

/// The nearest direction to `wish` within the cone about `axis` whose half angle has this cosine.
inline glm::vec3 held_in_cone(const glm::vec3& wish, const glm::vec3& axis, float cosine) {
  if (glm::dot(wish, axis) >= cosine) return wish;
  return axis * cosine + sideways(axis, wish) * std::sqrt(1 - squared(cosine));
}

/// By a small angle about its own axes.
inline glm::quat spun(const glm::quat& orientation, const glm::vec3& angle) {
  return glm::normalize(orientation * glm::quat(1, angle * 0.5F));
}

/// When something at `offset`, moving at `velocity`, comes nearest to the origin within `horizon`.
inline float closest_time(const glm::vec3& offset, const glm::vec3& velocity, float horizon) {
  const float speed_squared = length_squared(velocity);
  return speed_squared > 1e-6F ? std::clamp(-glm::dot(offset, velocity) / speed_squared, 0.0F, horizon) : 0;
}

}  // namespace myriad::sim
