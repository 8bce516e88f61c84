#include "engine/collision/space.hpp"

#include "engine/collision/hash/cell_size.hpp"
#include "engine/collision/hash/pair_finder.hpp"
#include "engine/core/error.hpp"
#include "engine/core/timing.hpp"

namespace myriad::collision {

Space::Space() : Queries(0), pair_finder_(std::make_unique<PairFinder>()) {}
Space::Space(Space&&) noexcept = default;
Space& Space::operator=(Space&&) noexcept = default;
Space::~Space() = default;

void Space::set_cell_size(float metres) {
  if (metres != 0 && !(metres >= min_cell_size && metres <= max_coordinate)) {
    throw Error("the cell size must be between 0.001 and 1,000,000 metres, or 0 to have it chosen, not {}", metres);
  }
  cell_size_ = metres;
}

std::span<const Pair> Space::step(std::span<const Body> movers, const Scenery* scenery) {
  Population& population = hash_.restart();
  bodies_ = {};
  beyond_ = scenery;
  counts_ = {.movers = movers.size(), .statics = scenery != nullptr ? scenery->size() : 0};
  if (movers.empty()) return {};
  Stopwatch stopwatch;

  // Corners.
  const Traits traits = project_bodies(movers, population);
  layers_ = traits.layers;
  counts_.bounds_ms = stopwatch.lap_ms();

  // Cells.
  hash_.build(cell_size_, scratch_);
  bodies_ = movers;
  counts_.cells_ms = stopwatch.lap_ms();

  // Occupants and SAT.
  const HashedBodies statics =
      scenery != nullptr ? HashedBodies{scenery->hash().levels(), scenery->bodies().data()} : HashedBodies{};
  const FoundPairs found = pair_finder_->find({hash_.levels(), movers.data()}, statics, traits.moving);
  counts_.pairs_ms = stopwatch.lap_ms();

  counts_.candidate_pairs = found.candidates;
  counts_.sat_tests = found.sat_tests;
  counts_.collisions = found.pairs.size();
  counts_.cell_size = hash_.levels().front().grid.cell_size();
  return found.pairs;
}

}  // namespace myriad::collision
