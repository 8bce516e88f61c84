#pragma once

#include "engine/collision/bounds.hpp"
#include "engine/model/placement.hpp"
#include "game/content/ship_type.hpp"

namespace myriad::content {

struct Facet {
  std::array<glm::vec3, 3> corners;
  glm::vec3 normal{0};
  float area = 0;
  bool glows = false;
  std::size_t part = 0;

  glm::vec3 centre() const { return (corners[0] + corners[1] + corners[2]) / 3.0F; }
};

/// A model's finest triangles, as placed.
struct Surface {
  std::vector<Facet> facets;
  collision::Bounds bounds;

  /// Its longest side.
  float size() const;
};

Surface surface_of(const model::Model& model, const model::Placement& placement);

/// Adds each kind of hardpoint that such a ship needs and lacks, where its shape suggests.
void outfit(std::vector<model::Hardpoint>& hardpoints, const Surface& surface, ShipClass ship_class);

}  // namespace myriad::content
