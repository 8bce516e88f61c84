// Boxes in steady motion, as myriad-collide reads them. docs/collision.md has the format.
#pragma once

#include <string_view>
#include <vector>

#include "engine/collision/body.hpp"

namespace myriad::collide {

struct Box {
  glm::dvec3 centre{0};
  glm::dquat orientation{1, 0, 0, 0};
  glm::dvec3 half_extents{0};
  glm::dvec3 velocity{0};
  /// In radians a second, about the world's axes.
  glm::dvec3 spin{0};

  bool moves() const { return velocity != glm::dvec3(0) || spin != glm::dvec3(0); }
};

using Scene = std::vector<Box>;

/// At 60 steps a second.
collision::Body body_at(const Box& box, int step);

/// Throws an Error with the name, the line and the cause, also for a box that would leave the world by `last_step`.
Scene parse_scene(std::string_view text, std::string_view name, int last_step);

}  // namespace myriad::collide
