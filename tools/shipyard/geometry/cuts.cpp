#include "tools/shipyard/geometry/cuts.hpp"

#include <algorithm>
#include <cmath>

namespace myriad::shipyard {
namespace {

/// A corner this near a cut lies on it.
constexpr float touching = 1e-3F;
constexpr float sunken_wall_shade = 0.3F;

Corner blend(const Corner& a, const Corner& b, float share) {
  return {glm::mix(a.position, b.position, share), direction_or(glm::mix(a.normal, b.normal, share), a.normal),
          glm::mix(a.shade, b.shade, share), glm::mix(a.openness, b.openness, share),
          glm::mix(a.light, b.light, share)};
}

/// Returns the piece in the zone, if any, and adds the others to `rest`. A face that misses the zone stays whole.
Face take(const Face& face, const Zone& zone, Solid& rest) {
  const glm::vec3 normal = normal_of(face);
  const auto holds_normal = [&](const HalfSpace& side) { return glm::dot(side.normal, normal) <= side.offset; };
  Face inside = std::ranges::all_of(zone.normals, holds_normal) ? face : Face{};
  Solid offcuts;
  for (const HalfSpace& side : zone.sides) {
    Halves halves = split(inside, side);
    if (!halves.outside.corners.empty()) offcuts.push_back(std::move(halves.outside));
    inside = std::move(halves.inside);
  }
  append(rest, inside.corners.empty() ? Solid{face} : offcuts);
  return inside;
}

void sink(Solid& solid, const Face& face, const Inlay& inlay) {
  const Face rim = shifted(face, inlay.frame, 0);
  Face floor = shaded(shifted(rim, std::abs(inlay.depth) / 4, -inlay.depth), inlay.depth > 0 ? sunken_wall_shade : 1);
  const Paint bare = with_skin(face.paint, Skin::bare);
  if (inlay.frame > 0) append(solid, walls(face, rim, bare));
  append(solid, walls(rim, floor, bare));
  floor.paint = inlay.paint;
  for (Corner& corner : floor.corners) corner.shade = 1;
  solid.push_back(floor);
}

}  // namespace

Zone between(const glm::vec3& axis, float from, float to) { return {.sides = {{-axis, -from}, {axis, to}}}; }

Zone plan(float x_from, float x_to, float z_from, float z_to) {
  return between(starboard, x_from, x_to) & between(astern, z_from, z_to);
}

Zone facing(const glm::vec3& direction, float least_cosine) {
  return {.normals = {{-glm::normalize(direction), -least_cosine}}};
}

Zone operator&(Zone zone, const Zone& other) {
  zone.sides.insert(zone.sides.end(), other.sides.begin(), other.sides.end());
  zone.normals.insert(zone.normals.end(), other.normals.begin(), other.normals.end());
  return zone;
}

Halves split(const Face& face, const HalfSpace& side) {
  const auto height = [&](const Corner& corner) {
    const float above = glm::dot(side.normal, corner.position) - side.offset;
    return std::abs(above) < touching ? 0 : above;
  };
  if (std::ranges::all_of(face.corners, [&](const Corner& corner) { return height(corner) <= 0; })) return {face, {}};
  if (std::ranges::all_of(face.corners, [&](const Corner& corner) { return height(corner) >= 0; })) return {{}, face};

  Halves halves{{.paint = face.paint}, {.paint = face.paint}};
  for (std::size_t index = 0; index < face.corners.size(); ++index) {
    const Corner& corner = face.corners[index];
    const Corner& next = face.corners[(index + 1) % face.corners.size()];
    if (height(corner) <= 0) halves.inside.corners.push_back(corner);
    if (height(corner) >= 0) halves.outside.corners.push_back(corner);
    if (height(corner) * height(next) < 0) {
      // Always from the inside, so that the face across this edge is cut at the very same point.
      const Corner& low = height(corner) < 0 ? corner : next;
      const Corner& high = height(corner) < 0 ? next : corner;
      const Corner crossing = blend(low, high, height(low) / (height(low) - height(high)));
      halves.inside.corners.push_back(crossing);
      halves.outside.corners.push_back(crossing);
    }
  }
  return halves;
}

Solid clipped(const Solid& solid, const Zone& zone) {
  Solid kept;
  Solid discarded;
  for (const Face& face : solid) {
    if (Face inside = take(face, zone, discarded); !inside.corners.empty()) kept.push_back(std::move(inside));
  }
  return kept;
}

Face shifted(const Face& face, float inset, float height) {
  const glm::vec3 normal = normal_of(face);
  const glm::vec3 centre = centre_of(face);
  const std::size_t count = face.corners.size();
  const auto at = [&](std::size_t index) { return face.corners[index % count].position; };
  const auto inward = [&](std::size_t edge) {
    return direction_or(glm::cross(normal, at(edge + 1) - at(edge)), glm::vec3(0));
  };

  Face result = face;
  for (std::size_t index = 0; index < count; ++index) {
    const glm::vec3 before = inward(index + count - 1);
    const glm::vec3 after = inward(index);
    // The mitre of a sharp corner is cut short, and no corner passes the middle of a narrow face.
    const glm::vec3 mitre = inset * (before + after) / std::max(1 + glm::dot(before, after), 0.15F);
    const float room = std::min(glm::dot(centre - at(index), before), glm::dot(centre - at(index), after));
    const float share = inset > 0 ? std::clamp(0.7F * room / inset, 0.0F, 1.0F) : 1;
    result.corners[index].position += mitre * share + face.corners[index].normal * height;
  }
  return result;
}

Solid walls(const Face& from, const Face& to, const Paint& paint) {
  Solid solid;
  for (std::size_t index = 0; index < from.corners.size(); ++index) {
    const std::size_t next = (index + 1) % from.corners.size();
    Face wall{{from.corners[index], from.corners[next], to.corners[next], to.corners[index]}, paint};
    const glm::vec3 normal = normal_of(wall);
    for (Corner& corner : wall.corners) corner.normal = normal;
    solid.push_back(std::move(wall));
  }
  return solid;
}

Solid inlaid(Solid solid, const std::vector<Inlay>& inlays) {
  for (const Inlay& inlay : inlays) {
    Solid result;
    for (const Face& face : solid) {
      Face inside = take(face, inlay.zone, result);
      if (inside.corners.empty()) continue;
      if (inlay.depth != 0) {
        sink(result, inside, inlay);
      } else {
        result.push_back({std::move(inside.corners), inlay.paint});
      }
    }
    solid = std::move(result);
  }
  return solid;
}

}  // namespace myriad::shipyard
