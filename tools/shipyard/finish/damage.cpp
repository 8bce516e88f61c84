#include "tools/shipyard/finish/damage.hpp"

#include <algorithm>
#include <cmath>

#include "tools/shipyard/geometry/noise.hpp"

namespace myriad::shipyard {
namespace {

/// In plate widths.
constexpr float hot_edge = 0.35F;
const Paint torn_metal{{0.05, 0.045, 0.042}, 0, 0.9, Skin::torn};

/// The convex cross-section where a solid ends at `z`, or a face with no corners if it does not.
Face end_at(const Solid& solid, float z) {
  const Points points = points_of(solid);
  const auto on_break = [&](const glm::vec3& point) { return std::abs(point.z - z) < 0.01F; };
  Face end;
  for (const glm::vec3& point : points) {
    const auto same = [&](const Corner& corner) { return glm::distance(corner.position, point) < 0.01F; };
    if (on_break(point) && std::ranges::none_of(end.corners, same)) end.corners.push_back({point});
  }
  if (end.corners.size() < 3) return {};
  const glm::vec3 centre = centre_of(end);
  const bool faces_astern = std::ranges::any_of(points, [&](const glm::vec3& point) { return point.z < z - 0.01F; });
  std::ranges::sort(end.corners, {}, [&](const Corner& corner) {
    const float angle = std::atan2(corner.position.y - centre.y, corner.position.x - centre.x);
    return faces_astern ? angle : -angle;
  });
  return flat_face(points_of({end}), torn_metal);
}

/// With the plating cut across at `z`.
Solid scored(const Solid& solid, float z) {
  Solid result;
  for (const Face& face : solid) {
    const Halves halves = face.paint.skin == Skin::torn ? Halves{face} : split(face, {astern, z});
    for (const Face& piece : {halves.inside, halves.outside}) {
      if (!piece.corners.empty()) result.push_back(piece);
    }
  }
  return result;
}

}  // namespace

Solid broken(Solid solid, const Blueprint& blueprint) {
  for (Face& face : solid) face.paint.glow = glm::vec3(0);
  for (const float z : blueprint.breaks) {
    if (Face end = end_at(solid, z); !end.corners.empty()) solid.push_back(std::move(end));
  }
  return solid;
}

void burn(Solid& solid, const Blueprint& blueprint) {
  const float plate = blueprint.plate;
  // A narrow strip along each break keeps its glow from spreading over whole plates.
  for (const float z : blueprint.breaks) {
    for (const float side : {-1.0F, 1.0F}) solid = scored(solid, z + side * hot_edge * plate);
  }
  for (Face& face : solid) {
    for (Corner& corner : face.corners) {
      const glm::vec3 at = corner.position / plate;
      corner.shade *= glm::mix(0.85F, 0.2F, glm::smoothstep(-0.45F, 0.3F, noise(at / 7.0F, 2)));
      for (const float z : blueprint.breaks) {
        const float distance = std::abs(at.z - z / plate);
        const float nearness = 1 - glm::smoothstep(0.0F, 4.5F, distance);
        // Both sides of a break move alike, so that they fit together at the moment they part.
        corner.position.z += nearness * plate * 1.5F * noise({at.x / 2.4F, at.y / 2.4F, z});
        corner.shade *= 1 - 0.8F * nearness;
        if (face.paint.skin != Skin::torn && distance < hot_edge / 2) {
          corner.light += ember * 2.5F * glm::smoothstep(-0.1F, 0.6F, noise(at / 1.5F));
        }
      }
    }
  }
}

}  // namespace myriad::shipyard
