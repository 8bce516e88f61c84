#pragma once

#include <array>
#include <glm/mat4x4.hpp>

#include "engine/render/quality.hpp"
#include "engine/render/scene.hpp"

namespace myriad::render {

/// The sky's mean light round +X, -X, +Y, -Y, +Z and -Z.
using SkyLight = std::array<glm::vec4, 6>;

/// The uniform block of shaders/common/frame.glsl, laid out by std140. Positions are relative to `eye`.
struct FrameBlock {
  glm::mat3x4 to_view{1};
  glm::vec3 eye{0};
  float near_distance = 0;
  glm::vec2 focal_length{0};
  glm::vec2 half_size{0};
  glm::vec3 sun_direction{0};
  float haze_density = 0;
  glm::vec3 sun_colour{0};
  float fill = 0;
  SkyLight sky_light{};
  std::array<glm::mat4, max_shadow_cascades> to_shadow{};
  std::array<Light, max_lights> lights{};
  int light_count = 0;
  float sky_brightness = 1;
  std::array<int, 2> padding{};
};

}  // namespace myriad::render
