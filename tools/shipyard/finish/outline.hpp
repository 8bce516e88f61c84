#pragma once

#include "tools/shipyard/geometry/tracer.hpp"

namespace myriad::shipyard {

struct OutlineBudget {
  std::size_t solids;
  /// For each solid.
  int vertices;
};

/// The coarsest level of a half: a convex hull in place of each of its largest solids.
Solid outline_of(std::vector<Solid> solids, const OutlineBudget& budget, const Paint& paint);

/// Paints each face with the mean of what a finer level shows there, so that the two match from afar.
void match_colours(Solid& outline, const Solid& finer, const Tracer& finer_tracer);

}  // namespace myriad::shipyard
