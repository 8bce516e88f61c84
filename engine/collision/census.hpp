// The hash's contents by cell, for debug views. A step needs none of this.
#pragma once

#include <vector>

#include "engine/collision/space.hpp"

namespace myriad::collision {

/// It reaches from key * size to (key + 1) * size.
struct Cell {
  glm::ivec3 key;
  float size;
  std::uint32_t occupants;
};

/// The movers' cells, from the finest level to the coarsest.
std::vector<Cell> occupied_cells(const Space& space);

/// The cells that one mover was entered in.
std::vector<Cell> cells_of(const Space& space, BodyId mover);

/// The other movers that are in those cells, by id.
std::vector<BodyId> cellmates_of(const Space& space, BodyId mover);

}  // namespace myriad::collision
