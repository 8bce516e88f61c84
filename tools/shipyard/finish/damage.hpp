#pragma once

#include "tools/shipyard/yard.hpp"

namespace myriad::shipyard {

/// Before cladding: puts a solid's lights out, and closes it with a torn end wherever it meets a break.
Solid broken(Solid solid, const Blueprint& blueprint);

/// After cladding: chars and buckles the surface, and makes it ragged and red-hot at the breaks.
void burn(Solid& solid, const Blueprint& blueprint);

}  // namespace myriad::shipyard
