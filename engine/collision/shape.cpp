#include "engine/collision/shape.hpp"

#include "engine/core/error.hpp"

namespace myriad::collision {

Shape::Shape(std::vector<Piece> pieces) : pieces_(std::move(pieces)) {
  if (pieces_.empty()) throw Error("a collision shape needs at least one piece");
  for (const Piece& piece : pieces_) {
    half_extents_ = glm::max(half_extents_, glm::max(-piece.hull.bounds().low, piece.hull.bounds().high));
  }
}

}  // namespace myriad::collision
