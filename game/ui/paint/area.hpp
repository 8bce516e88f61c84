#pragma once

#include <glm/vec2.hpp>

namespace myriad::ui {

/// A rectangle on the canvas.
struct Area {
  /// The top left one.
  glm::vec2 corner{0};
  glm::vec2 size{0};

  float right() const { return corner.x + size.x; }
  float bottom() const { return corner.y + size.y; }
  glm::vec2 centre() const { return corner + size / 2.F; }
  bool holds(glm::vec2 point) const {
    return point.x >= corner.x && point.x < right() && point.y >= corner.y && point.y < bottom();
  }

  /// By that much on every side.
  Area grown(glm::vec2 by) const { return {corner - by, size + 2.F * by}; }
  /// What is left without that much of the top, or of the left.
  Area below(float height) const { return {{corner.x, corner.y + height}, {size.x, size.y - height}}; }
  Area right_of(float width) const { return {{corner.x + width, corner.y}, {size.x - width, size.y}}; }
};

}  // namespace myriad::ui
