#pragma once

#include "engine/collision/hash/cell_table.hpp"
#include "engine/collision/hash/population.hpp"

namespace myriad::collision {

/// Enough about some bodies to tell that a query concerns none of them.
struct Summary {
  Bounds extent;
  /// All of their Member::bits, ORed.
  std::uint32_t digest = 0;

  bool may_be_on(Layers layers) const { return Member{digest}.may_be_on(layers); }
};

inline Summary merged(const Summary& a, const Summary& b) { return {merged(a.extent, b.extent), a.digest | b.digest}; }

/// One cell size, and the bodies that span at most two of its cells on each axis.
struct Level {
  Grid grid;
  Population population;
  CellTable table;
  Summary summary;
  /// Of a typical body's bounds. It steers the choice of method, never a result.
  float typical_width = 0;
};

/// Looking up a cell costs about as much as comparing this many bodies' bounds.
inline constexpr std::size_t bodies_per_cell_visit = 32;

/// If not, it is quicker to compare the bounds of all the level's bodies, or the range is so long that keys repeat.
inline bool worth_looking_up(const Level& level, const Range& cells) {
  const glm::ivec3 span = cells.high - cells.low + 1;
  return glm::max(span.x, glm::max(span.y, span.z)) <= key_period &&
         bodies_per_cell_visit * span.x * span.y * span.z <= level.population.size();
}

inline bool fits(const Range& cells) {
  const glm::ivec3 span = cells.high - cells.low;
  return span.x <= 1 && span.y <= 1 && span.z <= 1;
}

}  // namespace myriad::collision
