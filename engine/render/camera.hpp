#pragma once

#include <glm/vec2.hpp>
#include <optional>

#include "engine/core/maths.hpp"

namespace myriad::render {

/// A rectangle of the window's framebuffer, in pixels from its bottom left corner.
struct Viewport {
  glm::ivec2 origin{0};
  glm::ivec2 size{1};
  /// Scales the size at which the scene is drawn, before it is fitted to this.
  float render_scale = 1;

  float aspect() const { return static_cast<float>(size.x) / static_cast<float>(size.y); }
};

/// A perspective camera that looks along -Z of its pose.
struct Camera {
  Pose pose;
  /// Tangents of half the horizontal and half the vertical field of view.
  glm::vec2 tan_half_angle{1};
  /// In metres a second.
  glm::vec3 velocity{0};
};

/// A picture that is taller than wide takes the angle from side to side instead, so that it is never a slit.
glm::vec2 tan_half_angle(float vertical_degrees, float aspect);

/// Where a point falls in the picture, from (0, 0) at the top left to (1, 1). Nothing if it is behind the camera.
std::optional<glm::vec2> project(const Camera& camera, const glm::vec3& point);

}  // namespace myriad::render
