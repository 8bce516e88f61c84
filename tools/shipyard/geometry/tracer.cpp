#include "tools/shipyard/geometry/tracer.hpp"

#include <algorithm>
#include <limits>

namespace myriad::shipyard {
namespace {

constexpr std::uint32_t leaf_size = 4;

float largest(const glm::vec3& v) { return std::max(v.x, std::max(v.y, v.z)); }
float smallest(const glm::vec3& v) { return std::min(v.x, std::min(v.y, v.z)); }

}  // namespace

Tracer::Tracer(const Solid& solid) {
  for (std::uint32_t face = 0; face < solid.size(); ++face) {
    const auto at = [&](std::size_t index) { return solid[face].corners[index].position; };
    for (std::size_t index = 2; index < solid[face].corners.size(); ++index) {
      triangles_.push_back({at(0), at(index - 1) - at(0), at(index) - at(0), face});
    }
  }
  if (!triangles_.empty()) build(0, static_cast<std::uint32_t>(triangles_.size()));
}

void Tracer::build(std::uint32_t begin, std::uint32_t end) {
  const float huge = std::numeric_limits<float>::max();
  Node node{glm::vec3(huge), glm::vec3(-huge), begin, end, 0};
  for (std::uint32_t index = begin; index < end; ++index) {
    const Triangle& triangle = triangles_[index];
    for (const glm::vec3& edge : {glm::vec3(0), triangle.first_edge, triangle.second_edge}) {
      node.low = glm::min(node.low, triangle.corner + edge);
      node.high = glm::max(node.high, triangle.corner + edge);
    }
  }
  const std::size_t index = nodes_.size();
  nodes_.push_back(node);
  if (end - begin > leaf_size) {
    const glm::vec3 size = node.high - node.low;
    int axis = 0;
    while (size[axis] < largest(size)) ++axis;
    const std::uint32_t middle = (begin + end) / 2;
    std::ranges::nth_element(
        triangles_.begin() + begin, triangles_.begin() + middle, triangles_.begin() + end, {},
        [&](const Triangle& t) { return 3 * t.corner[axis] + t.first_edge[axis] + t.second_edge[axis]; });
    build(begin, middle);
    build(middle, end);
  }
  nodes_[index].next = static_cast<std::uint32_t>(nodes_.size());
}

/// `visit` may shorten the ray.
template <class Visit>
void Tracer::each_crossing(const Ray& ray, const Visit& visit) const {
  const glm::vec3 slowness = 1.0F / (ray.direction + 1e-20F);
  for (std::size_t index = 0; index < nodes_.size();) {
    const Node& node = nodes_[index++];
    const glm::vec3 to_low = (node.low - ray.origin) * slowness;
    const glm::vec3 to_high = (node.high - ray.origin) * slowness;
    if (std::max(largest(glm::min(to_low, to_high)), 0.0F) >
        std::min(smallest(glm::max(to_low, to_high)), ray.length)) {
      index = node.next;
    } else if (node.next == index) {
      for (std::uint32_t leaf = node.begin; leaf < node.end; ++leaf) {
        const Triangle& triangle = triangles_[leaf];
        const glm::vec3 offset = ray.origin - triangle.corner;
        const glm::vec3 p = glm::cross(ray.direction, triangle.second_edge);
        const glm::vec3 q = glm::cross(offset, triangle.first_edge);
        const float determinant = glm::dot(triangle.first_edge, p);
        const glm::vec3 hit =
            glm::vec3(glm::dot(offset, p), glm::dot(ray.direction, q), glm::dot(triangle.second_edge, q)) / determinant;
        if (hit.x >= 0 && hit.y >= 0 && hit.x + hit.y <= 1 && hit.z > 0 && hit.z < ray.length) {
          visit(Crossing{hit.z, triangle.face, determinant < 0});
        }
      }
    }
  }
}

std::optional<Crossing> Tracer::first(Ray ray) const {
  std::optional<Crossing> nearest;
  each_crossing(ray, [&](const Crossing& crossing) {
    nearest = crossing;
    ray.length = crossing.distance;
  });
  return nearest;
}

bool Tracer::contains(const glm::vec3& point) const {
  // Two rays must agree, since one that grazes an edge can miscount.
  return std::ranges::all_of(std::initializer_list<float>{0.3713F, -0.2291F}, [&](float slope) {
    int depth = 0;
    each_crossing({point, {1, slope, 0}}, [&](const Crossing& crossing) { depth += crossing.from_behind ? 1 : -1; });
    return depth > 0;
  });
}

}  // namespace myriad::shipyard
