#pragma once

#include "engine/core/maths.hpp"

namespace myriad::shipyard {

/// Smooth, from about -1 to 1, with features one unit across. Each octave adds finer and fainter ones.
float noise(const glm::vec3& point, int octaves = 1);

}  // namespace myriad::shipyard
