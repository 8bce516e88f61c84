#include "engine/collision/hull.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "engine/collision/body.hpp"
#include "engine/core/error.hpp"

namespace myriad::collision {
namespace {

// Shares of the hull's width. Vertices that came through a file as floats are only so flat and so convex.
constexpr double flatness = 1e-6;
constexpr double deepest_dent = 1e-3;

using Triangle = std::array<glm::dvec3, 3>;

struct Plane {
  glm::dvec3 normal;
  double offset;

  double height_of(const glm::dvec3& point) const { return glm::dot(normal, point) - offset; }
};

glm::dvec3 area_vector(const Triangle& triangle) {
  return glm::cross(triangle[1] - triangle[0], triangle[2] - triangle[0]);
}

/// Finds the hull's faces among its triangles.
class FaceList {
 public:
  FaceList(std::span<const glm::vec3> vertices, double width) : vertices_(vertices), width_(width) {
    for (const glm::vec3& vertex : vertices) middle_ += glm::dvec3(vertex) / static_cast<double>(vertices.size());
  }

  std::size_t face_of(const Triangle& triangle) {
    const auto holds = [&](const Plane& plane) {
      return std::ranges::all_of(
          triangle, [&](const glm::dvec3& corner) { return glm::abs(plane.height_of(corner)) <= flatness * width_; });
    };
    const auto found = std::ranges::find_if(planes_, holds);
    if (found != planes_.end()) return static_cast<std::size_t>(found - planes_.begin());
    planes_.push_back(supporting_plane(triangle));
    return planes_.size() - 1;
  }

  std::span<const Plane> planes() const { return planes_; }

 private:
  Plane supporting_plane(const Triangle& triangle) const {
    glm::dvec3 normal = glm::normalize(area_vector(triangle));
    if (glm::dot(normal, triangle[0] - middle_) < 0) normal = -normal;
    Plane plane{normal, glm::dot(normal, triangle[0])};
    if (!(plane.height_of(middle_) < -flatness * width_)) throw Error("a collision hull is flat");
    double overhang = 0;
    for (const glm::vec3& vertex : vertices_) overhang = std::max(overhang, plane.height_of(vertex));
    if (overhang > deepest_dent * width_) throw Error("a collision hull is not convex");
    plane.offset += overhang;
    return plane;
  }

  std::span<const glm::vec3> vertices_;
  double width_;
  glm::dvec3 middle_{0};
  std::vector<Plane> planes_;
};

}  // namespace

Hull::Hull(std::span<const glm::vec3> vertices, std::span<const std::uint32_t> triangles)
    : vertices_(vertices.begin(), vertices.end()) {
  if (triangles.empty() || triangles.size() % 3 != 0 || std::ranges::max(triangles) >= vertices.size()) {
    throw Error("a collision hull needs three indices of its vertices for each triangle");
  }
  for (const glm::vec3& vertex : vertices) {
    if (const auto fault = fault_of({.position = vertex}); !fault.empty()) throw Error("a hull's vertex: {}", fault);
    bounds_ = merged(bounds_, {vertex, vertex});
  }
  for (const glm::vec3& vertex : vertices) radius_ = std::max(radius_, glm::distance(vertex, centre_of(bounds_)));

  const auto triangle_at = [&](std::size_t first) {
    return Triangle{vertices[triangles[first]], vertices[triangles[first + 1]], vertices[triangles[first + 2]]};
  };
  // Largest first: a sliver has no trustworthy plane of its own, and joins the face that it lies in.
  std::multimap<double, std::size_t, std::greater<>> by_area;
  for (std::size_t first = 0; first < triangles.size(); first += 3) {
    by_area.emplace(glm::length(area_vector(triangle_at(first))), first);
  }

  FaceList faces(vertices, width_of(bounds_));
  std::map<std::pair<std::uint32_t, std::uint32_t>, std::vector<std::size_t>> faces_by_edge;
  for (const auto& [area, first] : by_area) {
    const std::size_t face = faces.face_of(triangle_at(first));
    for (std::size_t side = 0; side < 3; ++side) {
      faces_by_edge[std::minmax(triangles[first + side], triangles[first + (side + 1) % 3])].push_back(face);
    }
  }

  for (const Plane& plane : faces.planes()) faces_.push_back({plane.normal, static_cast<float>(plane.offset)});
  for (const auto& [ends, sides] : faces_by_edge) {
    if (sides.size() != 2) throw Error("a collision hull is not closed: each edge must join two triangles");
    if (sides[0] == sides[1]) continue;
    edges_.push_back({vertices[ends.first], vertices[ends.second], faces_[sides[0]].normal, faces_[sides[1]].normal});
  }
}

Hull Hull::box(const glm::vec3& half_extents, const Pose& pose) {
  static constexpr std::array<std::uint32_t, 36> triangles{0, 2, 1, 1, 2, 3, 4, 5, 6, 5, 7, 6, 0, 1, 4, 1, 5, 4,
                                                           2, 6, 3, 3, 6, 7, 0, 4, 2, 2, 4, 6, 1, 3, 5, 3, 7, 5};
  return {corners_of({.position = pose.position, .orientation = pose.orientation, .half_extents = half_extents}),
          triangles};
}

}  // namespace myriad::collision
