#pragma once

#include <optional>

#include "engine/collision/body.hpp"

namespace myriad::collision {

struct Contact {
  /// From a to b. Moving b by `depth` along it, or a against it, parts the two pieces on the side where they met.
  glm::vec3 normal{0};
  float depth = 0;
  /// Close to where they touch: good for sparks, not for torque.
  glm::vec3 point{0};
  /// When they first touched, from 0 to 1 along their motions.
  float time = 0;
  PartId part_a = 0;
  PartId part_b = 0;
};

/// SAT between two bodies along their motions. Touching counts. Of several pieces, the first to meet wins, then the
/// deepest. Layers play no part.
std::optional<Contact> find_contact(const Body& a, const Body& b);

/// Whether find_contact() would find a contact. No SAT test follows the first pair of pieces that touch.
bool are_touching(const Body& a, const Body& b);

}  // namespace myriad::collision
