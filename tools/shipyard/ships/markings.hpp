// Markings that are painted onto finished armour.
#pragma once

#include <string_view>

#include "tools/shipyard/yard.hpp"

namespace myriad::shipyard {

/// A patch of hull to paint: its centre, and axes as long as the marking is high. It takes in whatever faces the
/// same way within `depth` of it.
struct Canvas {
  glm::vec3 centre;
  glm::vec3 right;
  glm::vec3 up;
  float depth;
};

/// Block numerals. Only 0, 1 and 8 read the same on both sides of a mirrored ship.
void stencil(Yard& yard, const Canvas& canvas, std::string_view digits, const Paint& paint);

/// Concord's badge: a diamond in a ring.
void badge(Yard& yard, const Canvas& canvas, const Paint& paint, const Paint& ground);

/// A row of slanted warning stripes.
void hazard_stripes(Yard& yard, const Canvas& canvas, int count);

}  // namespace myriad::shipyard
