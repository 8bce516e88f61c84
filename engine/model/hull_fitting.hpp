#pragma once

#include "engine/model/convex.hpp"
#include "engine/model/mesh.hpp"

namespace myriad::model {

/// A few hulls that follow the mesh: one for a lump, and more where wings or a waist leave much of that one empty.
std::vector<ConvexHull> fit_hulls(const Mesh& mesh);

}  // namespace myriad::model
