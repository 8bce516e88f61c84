#pragma once

#include "tools/shipyard/geometry/tracer.hpp"
#include "tools/shipyard/yard.hpp"

namespace myriad::shipyard {

/// Gives each face its skin, and drops what lies wholly inside `solids`.
Solid clad(const Solid& faces, const Tracer& solids, const Yard& yard);

/// After baking, so that the cuts round a decal do not show in the shading.
void apply_decals(Solid& solid, const Yard& yard);

}  // namespace myriad::shipyard
