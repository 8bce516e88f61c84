#pragma once

#include "engine/model/mesh.hpp"

namespace myriad::model {

/// However fine the first level is, a far fleet stays cheap.
inline constexpr std::array<std::size_t, level_count - 1> most_triangles{8000, 1000, 120};

/// About so many triangles, or fewer.
Mesh simplified(const Mesh& mesh, std::size_t triangles);

/// `coarse`, with each triangle in the mean colour of the places on `fine` that are nearest to it.
Mesh repainted(const Mesh& coarse, const Mesh& fine);

/// Makes each empty level by simplifying the one before it.
void fill_levels(Levels& levels);

}  // namespace myriad::model
