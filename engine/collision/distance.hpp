#pragma once

#include "engine/collision/body.hpp"

namespace myriad::collision {

/// The shortest line between two bodies. If they overlap its length is 0 and the points mean nothing.
struct Gap {
  float distance = 0;
  glm::vec3 point_a{0};
  glm::vec3 point_b{0};
  PartId part_a = 0;
  PartId part_b = 0;
};

/// GJK between the bodies' pieces, at the end of their motions. A point is a body with no extents.
Gap find_gap(const Body& a, const Body& b);

}  // namespace myriad::collision
