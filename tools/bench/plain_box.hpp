// The peers' narrow phase: one box at a time, as the textbooks have it.
#pragma once

#include "engine/collision/body.hpp"
#include "engine/collision/bounds.hpp"

namespace myriad::bench {

inline glm::mat3 absolute(const glm::mat3& m) { return {magnitudes(m[0]), magnitudes(m[1]), magnitudes(m[2])}; }

struct PlainBox {
  explicit PlainBox(const collision::Body& body)
      : centre(body.position),
        half(body.half_extents),
        axes(glm::mat3_cast(body.orientation)),
        bounds(collision::bounds_around(centre, absolute(axes) * half)) {}

  glm::vec3 centre;
  glm::vec3 half;
  glm::mat3 axes;
  collision::Bounds bounds;
};

inline bool overlap(const PlainBox& a, const PlainBox& b) {
  constexpr float parallel_edge_guard = 1e-6F;
  const glm::mat3 turn = glm::transpose(a.axes) * b.axes;
  const glm::mat3 size = absolute(turn) + parallel_edge_guard;
  const glm::vec3 offset = (b.centre - a.centre) * a.axes;
  if (collision::largest(magnitudes(offset) - a.half - size * b.half) > 0) return false;
  if (collision::largest(magnitudes(offset * turn) - a.half * size - b.half) > 0) return false;
  for (int i = 0; i < 3; ++i) {
    const int u = (i + 1) % 3;
    const int w = (i + 2) % 3;
    for (int j = 0; j < 3; ++j) {
      const float reach = a.half[u] * size[j][w] + a.half[w] * size[j][u] + b.half[(j + 1) % 3] * size[(j + 2) % 3][i] +
                          b.half[(j + 2) % 3] * size[(j + 1) % 3][i];
      if (std::abs(offset[w] * turn[j][u] - offset[u] * turn[j][w]) > reach) return false;
    }
  }
  return true;
}

/// When a segment enters the box, from 0 to 1. More than 1 if it misses.
inline float entry_time(const PlainBox& box, const glm::vec3& from, const glm::vec3& to) {
  const glm::vec3 start = (from - box.centre) * box.axes;
  const glm::vec3 pace = 1.F / ((to - from) * box.axes);
  const glm::vec3 first = (-box.half - start) * pace;
  const glm::vec3 second = (box.half - start) * pace;
  const float enter = glm::max(0.F, collision::largest(glm::min(first, second)));
  return enter <= -collision::largest(-glm::max(first, second)) ? enter : 2;
}

}  // namespace myriad::bench
