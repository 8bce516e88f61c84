// Space is right-handed and measured in metres. A model faces -Z, with +Y up and +X to its right.
#pragma once

#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/mat3x3.hpp>
#include <glm/vec3.hpp>

namespace myriad {

inline constexpr glm::quat no_rotation{1, 0, 0, 0};

inline glm::vec3 forward_of(const glm::quat& orientation) { return orientation * glm::vec3{0, 0, -1}; }
inline glm::vec3 up_of(const glm::quat& orientation) { return orientation * glm::vec3{0, 1, 0}; }
inline glm::vec3 right_of(const glm::quat& orientation) { return orientation * glm::vec3{1, 0, 0}; }

/// glm::abs compiles to branches, which random signs defeat.
inline glm::vec3 magnitudes(const glm::vec3& v) { return {std::abs(v.x), std::abs(v.y), std::abs(v.z)}; }

inline float length_squared(const glm::vec3& v) { return glm::dot(v, v); }

inline glm::vec3 direction_or(const glm::vec3& v, const glm::vec3& when_zero) {
  const float squared = length_squared(v);
  return squared > 1e-20F ? v * glm::inversesqrt(squared) : when_zero;
}

struct Pose {
  glm::vec3 position{0};
  glm::quat orientation = no_rotation;
};

inline glm::vec3 to_world(const Pose& pose, const glm::vec3& local) { return pose.position + pose.orientation * local; }
inline glm::vec3 to_local(const Pose& pose, const glm::vec3& world) {
  return glm::conjugate(pose.orientation) * (world - pose.position);
}

}  // namespace myriad
