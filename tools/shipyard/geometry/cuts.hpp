// Livery, vents and trenches are cut into a surface, never laid over it, so that nothing fights for depth.
#pragma once

#include "tools/shipyard/geometry/solid.hpp"

namespace myriad::shipyard {

/// Beyond any ship, for the open end of a range.
inline constexpr float no_limit = 2000;

/// Holds the points for which dot(normal, point) <= offset.
struct HalfSpace {
  glm::vec3 normal;
  float offset;
};

/// A convex region. It holds only the faces whose normals lie in all of `normals`.
struct Zone {
  std::vector<HalfSpace> sides;
  std::vector<HalfSpace> normals;
};

/// Where dot(axis, point) is in the range. A slanted axis, mirrored, makes a chevron.
Zone between(const glm::vec3& axis, float from, float to);
/// A rectangle as seen from above.
Zone plan(float x_from, float x_to, float z_from, float z_to);
Zone facing(const glm::vec3& direction, float least_cosine = 0.5F);
Zone operator&(Zone zone, const Zone& other);

/// Either may have no corners.
struct Halves {
  Face inside;
  Face outside;
};
Halves split(const Face& face, const HalfSpace& side);

/// What lies in the zone, left open where it was cut.
Solid clipped(const Solid& solid, const Zone& zone);

/// The outline moved `inset` inwards and `height` outwards. Either may be negative.
Face shifted(const Face& face, float inset, float height);

/// The flat walls from an outline to a shifted copy of it.
Solid walls(const Face& from, const Face& to, const Paint& paint);

/// New paint for a zone, which is sunk by `depth` within a frame if those are given.
struct Inlay {
  Zone zone;
  Paint paint;
  float frame = 0;
  float depth = 0;
};
Solid inlaid(Solid solid, const std::vector<Inlay>& inlays);

}  // namespace myriad::shipyard
