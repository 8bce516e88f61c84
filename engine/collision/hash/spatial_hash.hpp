#pragma once

#include <span>
#include <vector>

#include "engine/collision/hash/level.hpp"

namespace myriad::collision {

/// What a build needs only while it runs. Keep it to build again without allocating.
struct BuildScratch {
  struct Leftovers {
    /// Slots of the bodies that are too large for the level.
    std::vector<std::uint32_t> oversized;
    Summary summary;
  };

  std::vector<EntryBatch> batches;
  std::vector<Leftovers> leftovers;
};

/// Bodies' bounds in levels of cells. Each level has the cell size that suits its bodies, and passes those that are too
/// large on to the next, so no body occupies more than eight cells.
class SpatialHash {
 public:
  struct Place {
    std::uint32_t level;
    std::uint32_t slot;
  };

  /// Empties the hash, and gives the list to fill, with no vacant slot, before build().
  Population& restart();
  /// `finest_cell_size` is 0 to have it chosen.
  void build(float finest_cell_size, BuildScratch& scratch);

  Place insert(Member member, const Bounds& bounds);
  void erase(Place place);

  /// From fine to coarse.
  std::span<const Level> levels() const { return {levels_.data(), level_count_}; }

 private:
  Level& open_level();
  void enter_population(std::size_t index, BuildScratch& scratch);

  /// Those past `level_count_` only keep their memory.
  std::vector<Level> levels_;
  std::size_t level_count_ = 0;
};

/// Fills the population with the bodies' bounds. Throws an Error that names the first unsound body.
Traits project_bodies(std::span<const Body> bodies, Population& population);

/// Throws an Error if the body is unsound.
Bounds bounds_of(const Body& body);

}  // namespace myriad::collision
