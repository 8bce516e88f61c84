#pragma once

#include <span>

#include "engine/collision/shape.hpp"

namespace myriad::collision {

/// A body as convex pieces, for the exact tests. A plain box is one stretched cube.
/// It is in double precision, since nearly parallel edges leave floats with no digits.
class Solid {
 public:
  explicit Solid(const Body& body);

  std::span<const Piece> pieces() const { return pieces_; }

  glm::dvec3 direction_to_world(const glm::dvec3& local) const { return rotation_ * local; }
  glm::dvec3 direction_to_local(const glm::dvec3& world) const { return world * rotation_; }
  glm::dvec3 vertex_to_world(const glm::dvec3& vertex) const { return position_ + rotation_ * (scale_ * vertex); }
  glm::dvec3 point_to_local(const glm::dvec3& world) const { return (world - position_) * rotation_; }

  /// In the body's frame, in metres.
  Bounds bounds_of(const Piece& piece) const {
    return {piece.hull.bounds().low * glm::vec3(scale_), piece.hull.bounds().high * glm::vec3(scale_)};
  }
  float radius_of(const Piece& piece) const { return piece.hull.radius() * largest(scale_); }

  /// The piece's farthest vertex along a direction, both in world space.
  glm::dvec3 support(const Piece& piece, const glm::dvec3& direction) const {
    const glm::dvec3 local = scale_ * direction_to_local(direction);
    const glm::vec3* farthest = piece.hull.vertices().data();
    double reach = glm::dot(local, glm::dvec3(*farthest));
    for (const glm::vec3& vertex : piece.hull.vertices()) {
      const double along = glm::dot(local, glm::dvec3(vertex));
      farthest = along > reach ? &vertex : farthest;
      reach = glm::max(reach, along);
    }
    return vertex_to_world(*farthest);
  }

 private:
  std::span<const Piece> pieces_;
  glm::dvec3 position_;
  glm::dmat3 rotation_;
  glm::dvec3 scale_;
};

/// How much a body's shape is enlarged to fit its box.
float scale_of(const Body& body);

/// Calls `visit` with each pair of pieces that may be within `reach`, which it may lower as it goes.
template <class Visit>
void for_each_near_pair(const Solid& a, const Solid& b, const float& reach, const Visit& visit) {
  constexpr float rounding_margin = 1.001F;
  for (const Piece& piece_a : a.pieces()) {
    const glm::vec3 centre = b.point_to_local(a.vertex_to_world(centre_of(piece_a.hull.bounds())));
    const float radius = a.radius_of(piece_a);
    for (const Piece& piece_b : b.pieces()) {
      const float limit = (radius + reach) * rounding_margin;
      if (distance_squared(centre, b.bounds_of(piece_b)) <= limit * limit) visit(piece_a, piece_b);
    }
  }
}

}  // namespace myriad::collision
