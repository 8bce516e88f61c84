#pragma once

#include <memory>
#include <span>

#include "engine/collision/pair.hpp"
#include "engine/collision/scenery.hpp"

namespace myriad::collision {

struct StepCounts {
  std::size_t movers = 0;
  std::size_t statics = 0;
  /// Pairs that were compared by their bounds, for being in the same cells.
  std::size_t candidate_pairs = 0;
  /// Candidates whose bounds overlap.
  std::size_t sat_tests = 0;
  std::size_t collisions = 0;
  /// Of the movers' finest level.
  float cell_size = 0;
  double bounds_ms = 0;
  double cells_ms = 0;
  double pairs_ms = 0;
};

class PairFinder;

/// The moving bodies' spatial hash. It is built anew in each step, so no result depends on an earlier step, and it
/// allocates only when a step needs more room than any before.
class Space : public Queries {
 public:
  Space();
  Space(Space&&) noexcept;
  Space& operator=(Space&&) noexcept;
  ~Space();

  /// Of the finest level, from 0.001 to 1,000,000 metres, or 0 to have it chosen. It changes speed, never a result.
  void set_cell_size(float metres);

  /// Finds every pair of bodies that touch, by their shapes, motions and layers, sorted by id. find_contact() gives a
  /// pair's normal and depth. Queries then see these movers and this scenery, which must stay as they are meanwhile.
  /// An unsound body throws an Error and leaves the space without movers.
  std::span<const Pair> step(std::span<const Body> movers, const Scenery* scenery = nullptr);

  const StepCounts& counts() const { return counts_; }

 private:
  float cell_size_ = 0;
  BuildScratch scratch_;
  std::unique_ptr<PairFinder> pair_finder_;
  StepCounts counts_;
};

}  // namespace myriad::collision
