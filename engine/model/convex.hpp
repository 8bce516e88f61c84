#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/core/maths.hpp"

namespace myriad::model {

/// A closed convex mesh, counter-clockwise from outside, as collision::Hull takes it.
struct ConvexHull {
  std::vector<glm::vec3> vertices;
  std::vector<std::uint32_t> triangles;
};

/// A rough size: between half the points' diameter and all of it.
float spread_of(std::span<const glm::vec3> points);

/// Throws an Error if the points span no volume.
ConvexHull convex_hull(std::span<const glm::vec3> points);

/// Of the points' hull, or 0 if they span none.
float convex_volume(std::span<const glm::vec3> points);

/// The hull of at most `max_vertices` of the points, taking those that stick out farthest first.
ConvexHull fit_hull(std::span<const glm::vec3> points, int max_vertices);

}  // namespace myriad::model
