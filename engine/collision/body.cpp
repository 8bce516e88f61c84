#include "engine/collision/body.hpp"

#include <glm/vector_relational.hpp>

namespace myriad::collision {
namespace {

// Written so that NaN fails.
bool between(const glm::vec3& v, float low, float high) {
  return glm::all(glm::greaterThanEqual(v, glm::vec3(low))) && glm::all(glm::lessThanEqual(v, glm::vec3(high)));
}

}  // namespace

std::string_view fault_of(const Body& body) {
  static_assert(max_coordinate == 1e6F, "the messages state the limit");
  if (!between(body.position, -max_coordinate, max_coordinate)) {
    return "the position must be within 1,000 km of the origin on each axis";
  }
  if (!between(body.half_extents, 0, max_coordinate)) return "each half extent must be between 0 and 1,000 km";
  if (!between(body.motion, -max_coordinate, max_coordinate)) return "the motion must be within 1,000 km on each axis";
  const glm::quat& q = body.orientation;
  const float norm = q.w * q.w + q.x * q.x + q.y * q.y + q.z * q.z;
  if (!(norm >= min_orientation_norm && norm <= 1 / min_orientation_norm)) {
    return "the orientation must be a quaternion with a length between 0.001 and 1,000";
  }
  return {};
}

std::array<glm::vec3, 8> corners_of(const Body& body) {
  const Pose pose{body.position, glm::normalize(body.orientation)};
  std::array<glm::vec3, 8> corners{};
  for (unsigned index = 0; index < corners.size(); ++index) {
    const glm::vec3 sides = glm::vec3(index & 1U, (index >> 1U) & 1U, index >> 2U) * 2.F - 1.F;
    corners[index] = to_world(pose, sides * body.half_extents);
  }
  return corners;
}

}  // namespace myriad::collision
