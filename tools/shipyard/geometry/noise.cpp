#include "tools/shipyard/geometry/noise.hpp"

#include <glm/gtc/noise.hpp>

namespace myriad::shipyard {

float noise(const glm::vec3& point, int octaves) {
  // Perlin noise is zero on its lattice, so keep that away from the round numbers that ships are drawn on.
  const glm::vec3 offset(17.31F, 5.77F, 11.13F);
  return glm::perlin(point + offset) + (octaves > 1 ? noise(point * 2.03F + offset, octaves - 1) / 2 : 0);
}

}  // namespace myriad::shipyard
