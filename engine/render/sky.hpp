// What a sky is made of. Colours are linear light, directions are unit vectors and angles are in radians.
#pragma once

#include <array>
#include <vector>

#include "engine/core/maths.hpp"

namespace myriad::render {

struct Sun {
  glm::vec3 direction{0, 1, 0};
  glm::vec3 colour{1};
};

/// A broad pool of light in the nebula.
struct SkyGlow {
  glm::vec3 direction{0, 0, -1};
  float angle = 1;
  glm::vec3 colour{0};
};

inline constexpr std::size_t max_sky_glows = 8;

struct Nebula {
  float seed = 0;
  /// Of the emptiest sky.
  glm::vec3 base{0};
  /// Of the dark lanes, which follow the great circle about `lane_axis`.
  glm::vec3 dust{0};
  glm::vec3 lane_axis{0, 1, 0};
  float lane_width = 0.3F;
  std::vector<SkyGlow> glows;
};

struct Planet {
  glm::vec3 direction{0, 0, -1};
  /// Its radius as seen.
  float angle = 0.2F;
  glm::vec3 axis{0, 1, 0};
  /// From low to high ground, or from one belt to the next.
  std::array<glm::vec3, 3> colours{};
  glm::vec3 atmosphere{0};
  /// 0 has seas, land and cloud, and 1 is a gas giant.
  float banding = 1;
  /// The rings' outer edge in planet radii, or 0 for none.
  float rings = 0;
};

struct Sky {
  Sun sun;
  Nebula nebula;
  Planet planet;
  /// Scales the light that the nebula throws on ships.
  float fill = 1;
};

}  // namespace myriad::render
