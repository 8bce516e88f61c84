// Ways to lay a face out, for plates and for what stands on them.
#pragma once

#include <optional>

#include "engine/core/random.hpp"
#include "tools/shipyard/geometry/cuts.hpp"

namespace myriad::shipyard {

/// A face's own axes, and how far it reaches along them.
struct Grid {
  /// `along` follows the longest edge, unless a direction is given.
  explicit Grid(const Face& face, std::optional<glm::vec3> direction = {});

  /// The part of a face within a rectangle, given in metres from the grid's lowest corner.
  Solid patch(const Face& face, float along_from, float along_to, float across_from, float across_to) const;

  glm::vec3 along;
  glm::vec3 across;
  float along_start;
  float across_start;
  float length;
  float width;
};

/// A piece of a face, with random numbers that are the same at every level of detail.
struct Cell {
  Face face;
  Random random;
};

/// Seeded by where the face is.
Cell cell_of(const Face& face);

/// Cuts a cell into unequal ones about `width` wide and twice as long. `sweep` slants the cuts across them.
std::vector<Cell> divided(const Cell& cell, float width, float sweep = 0);

}  // namespace myriad::shipyard
