#pragma once

#include <span>
#include <vector>

#include "engine/collision/body.hpp"
#include "engine/collision/hull.hpp"

namespace myriad::collision {

/// A convex piece of a shape, in the body's frame.
struct Piece {
  Hull hull;
  PartId part = 0;
};

/// A compound of convex pieces. Immutable, and shared by any number of bodies.
class Shape {
 public:
  /// Throws an Error if there are no pieces.
  explicit Shape(std::vector<Piece> pieces);

  std::span<const Piece> pieces() const { return pieces_; }
  /// Of the smallest box about the origin that holds every piece.
  glm::vec3 half_extents() const { return half_extents_; }

 private:
  std::vector<Piece> pieces_;
  glm::vec3 half_extents_{0};
};

}  // namespace myriad::collision
