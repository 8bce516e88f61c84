#include "engine/collision/distance.hpp"

#include <array>
#include <limits>

#include "engine/collision/narrow/solid.hpp"

namespace myriad::collision {
namespace {

constexpr int max_rounds = 64;
constexpr double converged = 1e-10;
// In metres. The origin can lie on a side of the simplex, which then never closes round it.
constexpr double touching = 1e-9;

/// A point of the Minkowski difference b - a, with the point of a that it came from.
struct Corner {
  glm::dvec3 offset;
  glm::dvec3 on_a;
};

/// One to four corners, and the point between them that is nearest the origin.
struct Simplex {
  std::array<Corner, 4> corners{};
  int size = 0;
  Corner nearest{};

  double distance_squared() const { return glm::dot(nearest.offset, nearest.offset); }
};

/// Projects the origin into the corners' line, plane or space. False if it lands outside them.
bool project_origin(Simplex& simplex) {
  const Corner& base = simplex.corners[0];
  glm::dmat3 offsets(0);
  glm::dmat3 on_a(0);
  glm::dmat3 unused_sides(1);
  for (int side = 0; side + 1 < simplex.size; ++side) {
    offsets[side] = simplex.corners[side + 1].offset - base.offset;
    on_a[side] = simplex.corners[side + 1].on_a - base.on_a;
    unused_sides[side][side] = 0;
  }
  const glm::dmat3 gram = glm::transpose(offsets) * offsets + unused_sides;
  if (!(glm::determinant(gram) > 0)) return false;
  const glm::dvec3 weights = glm::inverse(gram) * (-base.offset * offsets);
  simplex.nearest = {base.offset + offsets * weights, base.on_a + on_a * weights};
  return weights.x >= 0 && weights.y >= 0 && weights.z >= 0 && weights.x + weights.y + weights.z <= 1;
}

/// The nearest simplex that the new corner makes with some of the old ones.
Simplex extended(const Simplex& simplex, const Corner& corner) {
  Simplex best{{corner}, 1, corner};
  for (unsigned subset = 1; subset < 1U << simplex.size; ++subset) {
    Simplex candidate{{corner}, 1};
    for (int old = 0; old < simplex.size; ++old) {
      if ((subset >> old & 1U) != 0) candidate.corners[candidate.size++] = simplex.corners[old];
    }
    if (project_origin(candidate) && candidate.distance_squared() < best.distance_squared()) best = candidate;
  }
  return best;
}

Gap gjk(const Solid& a, const Piece& piece_a, const Solid& b, const Piece& piece_b) {
  const auto corner_against = [&](const glm::dvec3& direction) {
    const glm::dvec3 on_a = a.support(piece_a, direction);
    return Corner{b.support(piece_b, -direction) - on_a, on_a};
  };
  Simplex simplex = extended({}, corner_against(b.vertex_to_world({}) - a.vertex_to_world({})));
  for (int round = 0; round < max_rounds && simplex.size < 4; ++round) {
    const Corner corner = corner_against(simplex.nearest.offset);
    if (glm::dot(corner.offset, simplex.nearest.offset) >= simplex.distance_squared() * (1 - converged)) break;
    const Simplex next = extended(simplex, corner);
    if (next.distance_squared() >= simplex.distance_squared()) break;
    simplex = next;
  }
  const Corner& nearest = simplex.nearest;
  const double distance = glm::length(nearest.offset);
  return {.distance = simplex.size == 4 || distance < touching ? 0 : static_cast<float>(distance),
          .point_a = nearest.on_a,
          .point_b = nearest.on_a + nearest.offset,
          .part_a = piece_a.part,
          .part_b = piece_b.part};
}

}  // namespace

Gap find_gap(const Body& a, const Body& b) {
  const Solid solid_a(a);
  const Solid solid_b(b);
  Gap shortest{.distance = std::numeric_limits<float>::infinity()};
  for_each_near_pair(solid_a, solid_b, shortest.distance, [&](const Piece& piece_a, const Piece& piece_b) {
    if (const Gap gap = gjk(solid_a, piece_a, solid_b, piece_b); gap.distance < shortest.distance) shortest = gap;
  });
  return shortest;
}

}  // namespace myriad::collision
