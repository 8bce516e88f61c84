#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/collision/bounds.hpp"

namespace myriad::collision {

/// A convex polyhedron, with what SAT needs of it.
class Hull {
 public:
  struct Face {
    glm::vec3 normal;
    float offset;
  };
  struct Edge {
    glm::vec3 start;
    glm::vec3 end;
    /// Of the two faces that meet here.
    glm::vec3 left_normal;
    glm::vec3 right_normal;
  };

  /// From a closed convex mesh, three indices a triangle, such as Qhull gives. Triangles in one plane become one face.
  /// Throws an Error if the mesh is open, flat or not convex.
  Hull(std::span<const glm::vec3> vertices, std::span<const std::uint32_t> triangles);

  static Hull box(const glm::vec3& half_extents, const Pose& pose = {});

  std::span<const glm::vec3> vertices() const { return vertices_; }
  std::span<const Face> faces() const { return faces_; }
  std::span<const Edge> edges() const { return edges_; }
  const Bounds& bounds() const { return bounds_; }
  /// Of a sphere about the middle of the bounds that holds the hull.
  float radius() const { return radius_; }

 private:
  std::vector<glm::vec3> vertices_;
  std::vector<Face> faces_;
  std::vector<Edge> edges_;
  Bounds bounds_;
  float radius_ = 0;
};

}  // namespace myriad::collision
