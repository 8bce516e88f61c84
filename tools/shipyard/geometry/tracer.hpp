#pragma once

#include <optional>

#include "tools/shipyard/geometry/solid.hpp"

namespace myriad::shipyard {

struct Ray {
  glm::vec3 origin;
  glm::vec3 direction;
  float length = 1e6F;
};

struct Crossing {
  float distance;
  std::size_t face;
  bool from_behind;
};

/// Casts rays at faces, through a tree of boxes.
class Tracer {
 public:
  explicit Tracer(const Solid& solid);

  std::optional<Crossing> first(Ray ray) const;

  /// For closed solids, which may overlap. They may also be open to port and at their ends.
  bool contains(const glm::vec3& point) const;

 private:
  struct Triangle {
    glm::vec3 corner;
    glm::vec3 first_edge;
    glm::vec3 second_edge;
    std::uint32_t face;
  };
  /// Depth first, so a branch's first child follows it.
  struct Node {
    glm::vec3 low;
    glm::vec3 high;
    std::uint32_t begin;
    std::uint32_t end;
    /// The node after this one's descendants.
    std::uint32_t next;
  };

  void build(std::uint32_t begin, std::uint32_t end);
  template <class Visit>
  void each_crossing(const Ray& ray, const Visit& visit) const;

  std::vector<Triangle> triangles_;
  std::vector<Node> nodes_;
};

}  // namespace myriad::shipyard
