#include "engine/collision/contact.hpp"

#include <limits>

#include "engine/collision/narrow/interval.hpp"
#include "engine/collision/narrow/solid.hpp"

namespace myriad::collision {
namespace {

/// SAT between two convex pieces. Each axis gives the span of time in which it fails to part them.
class PieceTest {
 public:
  PieceTest(const Solid& a, const Piece& piece_a, const Solid& b, const Piece& piece_b, const glm::dvec3& motion)
      : a_(a), b_(b), piece_a_(piece_a), piece_b_(piece_b), motion_(motion) {}

  std::optional<Contact> run() {
    if (parted_by_line_of_centres() || parted_by_faces() || parted_by_edges()) return std::nullopt;
    // Pieces that overlap from the start leave by the nearest way out, not through the far side.
    const glm::dvec3 normal = overlap_.enter >= 0 ? overlap_.normal : shallowest_normal_;
    const bool a_is_smaller = a_.radius_of(piece_a_) < b_.radius_of(piece_b_);
    const double depth = glm::max(0.0, -gap_along(normal));
    return Contact{.normal = normal,
                   .depth = static_cast<float>(depth),
                   .point = a_is_smaller ? a_.support(piece_a_, normal) - normal * depth
                                         : b_.support(piece_b_, -normal) + normal * depth,
                   .time = static_cast<float>(glm::max(0.0, overlap_.enter)),
                   .part_a = piece_a_.part,
                   .part_b = piece_b_.part};
  }

 private:
  double gap_along(const glm::dvec3& axis) const {
    return glm::dot(axis, b_.support(piece_b_, -axis) - a_.support(piece_a_, axis));
  }

  bool parted_along(const glm::dvec3& axis) {
    const double end_gap = gap_along(axis);
    const double start_gap = end_gap - glm::dot(axis, motion_);
    if (start_gap > shallowest_gap_) {
      shallowest_gap_ = start_gap;
      shallowest_normal_ = axis;
    }
    return !overlap_.clip(axis, start_gap, end_gap);
  }

  /// Not needed for the answer, but it settles most near misses at the cost of one axis.
  bool parted_by_line_of_centres() const {
    const glm::dvec3 line =
        b_.vertex_to_world(centre_of(piece_b_.hull.bounds())) - a_.vertex_to_world(centre_of(piece_a_.hull.bounds()));
    return gap_along(line) > glm::max(0.0, glm::dot(line, motion_));
  }

  bool parted_by_faces() {
    for (const Hull::Face& face : piece_b_.hull.faces()) {
      if (parted_along(-b_.direction_to_world(face.normal))) return true;
    }
    for (const Hull::Face& face : piece_a_.hull.faces()) {
      if (parted_along(a_.direction_to_world(face.normal))) return true;
    }
    return false;
  }

  /// Two edges give an axis only if each is on its hull's outline as seen along the other.
  bool parted_by_edges() {
    const auto in_frame_of_a = [&](const glm::dvec3& v) { return a_.direction_to_local(b_.direction_to_world(v)); };
    for (const Hull::Edge& edge_b : piece_b_.hull.edges()) {
      const glm::dvec3 along_b = in_frame_of_a(glm::dvec3(edge_b.end) - glm::dvec3(edge_b.start));
      const glm::dvec3 left_b = in_frame_of_a(edge_b.left_normal);
      const glm::dvec3 right_b = in_frame_of_a(edge_b.right_normal);
      for (const Hull::Edge& edge_a : piece_a_.hull.edges()) {
        if (!on_outline(edge_a.left_normal, edge_a.right_normal, along_b)) continue;
        const glm::dvec3 along_a = glm::dvec3(edge_a.end) - glm::dvec3(edge_a.start);
        if (!on_outline(left_b, right_b, along_a)) continue;
        glm::dvec3 axis = glm::cross(along_a, along_b);
        if (glm::dot(axis, glm::dvec3(edge_a.left_normal + edge_a.right_normal)) < 0) axis = -axis;
        const bool faces_b = glm::dot(axis, left_b + right_b) < 0;
        if (faces_b && parted_along(a_.direction_to_world(glm::normalize(axis)))) return true;
      }
    }
    return false;
  }

  static bool on_outline(const glm::dvec3& left_normal, const glm::dvec3& right_normal, const glm::dvec3& view) {
    return glm::dot(left_normal, view) * glm::dot(right_normal, view) < 0;
  }

  const Solid& a_;
  const Solid& b_;
  const Piece& piece_a_;
  const Piece& piece_b_;
  glm::dvec3 motion_;
  Interval<double> overlap_;
  double shallowest_gap_ = -std::numeric_limits<double>::infinity();
  glm::dvec3 shallowest_normal_{0};
};

bool comes_before(const Contact& contact, const Contact& other) {
  return contact.time != other.time ? contact.time < other.time : contact.depth > other.depth;
}

enum class Search : std::uint8_t { earliest, any };

std::optional<Contact> search_pieces(const Body& a, const Body& b, Search search) {
  const Solid solid_a(a);
  const Solid solid_b(b);
  const glm::dvec3 motion = glm::dvec3(b.motion) - glm::dvec3(a.motion);
  std::optional<Contact> first;
  for_each_near_pair(solid_a, solid_b, glm::length(glm::vec3(motion)), [&](const Piece& piece_a, const Piece& piece_b) {
    if (first && search == Search::any) return;
    const std::optional<Contact> contact = PieceTest(solid_a, piece_a, solid_b, piece_b, motion).run();
    if (contact && (!first || comes_before(*contact, *first))) first = contact;
  });
  return first;
}

}  // namespace

std::optional<Contact> find_contact(const Body& a, const Body& b) { return search_pieces(a, b, Search::earliest); }

bool are_touching(const Body& a, const Body& b) { return search_pieces(a, b, Search::any).has_value(); }

}  // namespace myriad::collision
