#include "engine/collision/segment.hpp"

#include <algorithm>

#include "engine/collision/narrow/interval.hpp"
#include "engine/collision/narrow/solid.hpp"

namespace myriad::collision {
namespace {

/// A segment in a body's frame.
struct LocalSegment {
  glm::vec3 from;
  glm::vec3 to;
  float radius;

  bool clip(Interval<float>& inside, const Bounds& box) const {
    const Bounds grown{box.low - radius, box.high + radius};
    return overlap(grown, {glm::min(from, to), glm::max(from, to)}) && inside.clip(from, to, grown.low, grown.high);
  }

  /// The bounds are tested too, because they blunt the spikes that a radius raises on sharp corners.
  bool clip(Interval<float>& inside, const Hull& hull, float scale) const {
    if (!clip(inside, {hull.bounds().low * scale, hull.bounds().high * scale})) return false;
    return std::ranges::all_of(hull.faces(), [&](const Hull::Face& face) {
      const float offset = face.offset * scale + radius;
      return inside.clip(face.normal, glm::dot(face.normal, from) - offset, glm::dot(face.normal, to) - offset);
    });
  }
};

}  // namespace

Hit intersect(const Segment& segment, const Body& body, Motion motion, BodyId id) {
  const glm::mat3 rotation = glm::mat3_cast(glm::normalize(body.orientation));
  // Seen from the body at its end position, the segment started that much farther along.
  const glm::vec3 head_start = motion == Motion::relative ? body.motion : glm::vec3(0);
  const LocalSegment local{(segment.from - body.position + head_start) * rotation,
                           (segment.to - body.position) * rotation, segment.radius};
  const auto hit_at = [&](const Interval<float>& inside, PartId part) {
    const glm::vec3 normal = inside.enter >= 0 ? inside.normal : direction_or(local.from - local.to, {0, 1, 0});
    return Hit{.body = id, .time = std::max(0.F, inside.enter), .normal = rotation * normal, .part = part};
  };

  Interval<float> in_box;
  if (!local.clip(in_box, {-body.half_extents, body.half_extents})) return {};
  if (body.shape == nullptr) return hit_at(in_box, 0);

  const float scale = scale_of(body);
  Hit first;
  for (const Piece& piece : body.shape->pieces()) {
    Interval<float> inside{.leave = first.time};
    if (local.clip(inside, piece.hull, scale) && (!first || std::max(0.F, inside.enter) < first.time)) {
      first = hit_at(inside, piece.part);
    }
  }
  return first;
}

}  // namespace myriad::collision
