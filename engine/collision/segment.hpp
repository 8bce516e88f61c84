#pragma once

#include <optional>

#include "engine/collision/body.hpp"

namespace myriad::collision {

/// Which bodies a query sees.
struct Filter {
  Layers layers = all_layers;
  BodyId except = no_body;
};

struct Segment {
  glm::vec3 from{0};
  glm::vec3 to{0};
  /// Thickens the segment, by moving each face that it is tested against this far out.
  float radius = 0;
  Filter filter{};
};

struct Hit {
  /// no_body for a miss.
  BodyId body = no_body;
  /// From 0 to 1 along the segment. 0 if it starts inside.
  float time = 1;
  /// Of the face that was hit.
  glm::vec3 normal{0};
  PartId part = 0;

  explicit operator bool() const { return body != no_body; }
};

/// What a segment meets: bodies that stand at their positions, or bodies that make their motions while it is flown.
enum class Motion : std::uint8_t { frozen, relative };

/// Against one body, whatever the filter. The hit's `body` is `id`.
Hit intersect(const Segment& segment, const Body& body, Motion motion, BodyId id = 0);

}  // namespace myriad::collision
