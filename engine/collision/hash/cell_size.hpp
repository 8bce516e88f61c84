#pragma once

#include "engine/collision/hash/population.hpp"

namespace myriad::collision {

inline constexpr float min_cell_size = 1e-3F;

struct CellChoice {
  float cell_size;
  float typical_width;
};

/// Chooses from a sample of the bodies, none of whose slots may be vacant. The cell is several bodies wide, so that
/// few straddle a border, and then as large as keeps a body's cellmates to a few dozen. It counts real neighbours,
/// so knots, sheets and lines are judged rightly. `previous` is kept if it is still good.
CellChoice choose_cell_size(const Population& population, float previous);

/// The smallest cell that would be chosen for bodies of this width.
float cell_size_for(float width);

}  // namespace myriad::collision
