#pragma once

#include <limits>
#include <optional>

namespace myriad::sim {

/// Remembers the first of the cheapest things that it is shown.
template <class Thing>
struct Cheapest {
  static constexpr float never = std::numeric_limits<float>::max();

  std::optional<Thing> best;
  float least = never;

  void consider(const Thing& thing, float cost) {
    if (cost >= least) return;
    best = thing;
    least = cost;
  }
};

}  // namespace myriad::sim
