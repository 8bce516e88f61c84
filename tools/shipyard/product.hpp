#pragma once

#include <array>

#include "engine/model/model.hpp"
#include "tools/shipyard/yard.hpp"

namespace myriad::shipyard {

using LevelSolids = std::array<Solid, model::level_count>;

/// Soot hides fine detail, so a wreck saves room by using this level's mesh for the finer one too.
inline constexpr std::size_t finest_wreck_level = 1;

struct FinishedPart {
  PartPlan plan;
  LevelSolids intact;
  LevelSolids wrecked;
  /// Whole, unlike everything else here, unless the part is one of a pair.
  std::vector<model::ConvexHull> hulls;
};

/// A model that is ready to be written.
struct Product {
  std::vector<FinishedPart> parts;
  /// Whether the meshes are starboard halves.
  bool symmetric = true;
};

/// Draws a blueprint at each level, intact and wrecked, then clads, weathers and bakes it.
Product build_ship(const Blueprint& blueprint);

}  // namespace myriad::shipyard
