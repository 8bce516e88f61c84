#pragma once

#include <span>

#include "tools/shipyard/geometry/tracer.hpp"
#include "tools/shipyard/yard.hpp"

namespace myriad::shipyard {

struct Bake {
  /// Of everything that casts shade.
  const Tracer& tracer;
  /// What lies farther off than this does not occlude.
  float reach;
  std::span<const Lamp> lamps;
  /// From 0 to 1: how far towards a face's middle each corner is sampled. Large faces need it, since their corners
  /// tend to lie in crevices.
  float pull = 0;
};

/// Sets each corner's openness, adds its lamplight, and darkens it with the grime that gathers in crevices.
void bake(Solid& solid, const Bake& settings);

/// Streaks and stains that run along the keel.
void weather(Solid& solid, float plate);

}  // namespace myriad::shipyard
