#pragma once

#include <optional>

#include "engine/render/camera.hpp"
#include "game/ui/paint/canvas.hpp"

namespace myriad::ui {

/// Finds things in the world on the canvas.
struct Lens {
  render::Camera camera;
  /// Of the canvas.
  glm::vec2 size{1};

  /// Nothing unless it is in the picture, and at least `inset` from the edges.
  std::optional<glm::vec2> find(const glm::vec3& point, float inset = 0) const;

  /// The way to turn the camera towards a point, even one behind it, as a unit vector on the canvas.
  glm::vec2 towards(const glm::vec3& point) const;

  /// How large a length at `point` looks.
  float apparent(float metres, const glm::vec3& point) const;

  /// Draws the part of a line that is in view.
  void line(const Canvas& canvas, const glm::vec3& from, const glm::vec3& to, Colour colour, float width = 1) const;
};

}  // namespace myriad::ui
