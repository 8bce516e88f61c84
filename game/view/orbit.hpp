#pragma once

#include "engine/core/maths.hpp"

namespace myriad::view {

/// An upright camera that circles a point. At 0 degrees it stands on the point's +Z side; pitch lifts it.
struct Orbit {
  glm::vec3 centre{0};
  float distance = 1;
  float yaw_degrees = 0;
  float pitch_degrees = 0;
};

inline Pose pose_of(const Orbit& orbit) {
  const glm::quat orientation{glm::radians(glm::vec3{-orbit.pitch_degrees, orbit.yaw_degrees, 0})};
  return {orbit.centre - forward_of(orientation) * orbit.distance, orientation};
}

}  // namespace myriad::view
