#define GLM_ENABLE_EXPERIMENTAL
#include "tools/shipyard/geometry/shapes.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <glm/gtx/spline.hpp>

namespace myriad::shipyard {
namespace {

constexpr float least_area = 1e-7F;
constexpr int most_faceted_sides = 8;

std::vector<Points> curved(const std::vector<Points>& rings, int steps) {
  const std::size_t last = rings.size() - 1;
  std::vector<Points> result;
  for (std::size_t ring = 0; ring < last; ++ring) {
    for (int step = 0; step < steps; ++step) {
      Points& points = result.emplace_back();
      for (std::size_t side = 0; side < rings[ring].size(); ++side) {
        const glm::vec3 from = rings[ring][side];
        const glm::vec3 to = rings[ring + 1][side];
        const glm::vec3 before = ring > 0 ? rings[ring - 1][side] : 2.0F * from - to;
        const glm::vec3 after = ring + 1 < last ? rings[ring + 2][side] : 2.0F * to - from;
        points.push_back(
            glm::catmullRom(before, from, to, after, static_cast<float>(step) / static_cast<float>(steps)));
      }
    }
  }
  result.push_back(rings.back());
  return result;
}

/// `quads` holds `sides` faces for each pair of rings.
void smooth_normals(Solid& quads, std::size_t sides, Smooth smooth) {
  std::vector<glm::vec3> normals;
  for (const Face& quad : quads) normals.push_back(normal_of(quad));
  for (std::size_t index = 0; index < quads.size(); ++index) {
    const std::size_t first = index - index % sides;
    const std::size_t before = index >= sides ? index - sides : index;
    const std::size_t after = index + sides < quads.size() ? index + sides : index;
    const std::size_t left = first + (index + sides - 1) % sides;
    const std::size_t right = first + (index + 1) % sides;
    const auto neighbours =
        smooth == Smooth::along ? std::array{before, before, after, after} : std::array{left, right, right, left};
    for (std::size_t corner = 0; corner < neighbours.size(); ++corner) {
      quads[index].corners[corner].normal = direction_or(normals[index] + normals[neighbours[corner]], normals[index]);
    }
  }
}

void turn_outwards(Solid& solid) {
  float volume = 0;
  const glm::vec3 origin = centre_of(solid.front());
  for (const Face& face : solid) volume += glm::dot(centre_of(face) - origin, area_of(face));
  if (volume >= 0) return;
  for (Face& face : solid) {
    std::ranges::reverse(face.corners);
    for (Corner& corner : face.corners) corner.normal = -corner.normal;
  }
}

}  // namespace

Profile symmetric(const Profile& half) {
  Profile profile = half;
  for (std::size_t index = half.size(); index-- > 0;) {
    if (half[index].x > 0) profile.emplace_back(-half[index].x, half[index].y);
  }
  return profile;
}

Profile upside_down(Profile profile) {
  for (glm::vec2& point : profile) point.y = -point.y;
  return profile;
}

Station filling(float z, float x_from, float x_to, float y_from, float y_to) {
  return {z, (x_from + x_to) / 2, (y_from + y_to) / 2, (x_to - x_from) / 2, (y_to - y_from) / 2};
}

Solid loft(const std::vector<Points>& rings, Smooth smooth, PaintOf paint_of) {
  const std::size_t sides = rings.front().size();
  Solid solid;
  for (std::size_t ring = 0; ring + 1 < rings.size(); ++ring) {
    for (std::size_t side = 0; side < sides; ++side) {
      const std::size_t next = (side + 1) % sides;
      solid.push_back(flat_face({rings[ring][side], rings[ring][next], rings[ring + 1][next], rings[ring + 1][side]},
                                paint_of(ring, side)));
    }
  }
  if (smooth != Smooth::nowhere) smooth_normals(solid, sides, smooth);
  if (rings.front() != rings.back()) {
    solid.push_back(flat_face({rings.front().rbegin(), rings.front().rend()}, paint_of(0, 0)));
    solid.push_back(flat_face(rings.back(), paint_of(rings.size() - 1, 0)));
  }

  // A ring may shrink to a point or a line.
  for (Face& face : solid) {
    const auto repeats = std::ranges::unique(face.corners, {}, &Corner::position);
    face.corners.erase(repeats.begin(), repeats.end());
    if (face.corners.front().position == face.corners.back().position) face.corners.pop_back();
  }
  std::erase_if(solid, [](const Face& face) { return glm::length(area_of(face)) < least_area; });
  turn_outwards(solid);
  return solid;
}

Points ring_at(const Profile& profile, const Station& station) {
  Points ring;
  for (const glm::vec2& point : profile) {
    ring.emplace_back(station.x + point.x * station.width, station.y + point.y * station.height, station.z);
  }
  return ring;
}

Solid body(const Profile& profile, const std::vector<Station>& stations, const Paint& paint, int steps) {
  std::vector<Points> rings;
  rings.reserve(stations.size());
  for (const Station& station : stations) rings.push_back(ring_at(profile, station));
  return loft(curved(rings, steps), steps > 1 ? Smooth::along : Smooth::nowhere,
              [&](std::size_t, std::size_t) { return paint; });
}

Solid wing(const Profile& foil, const std::vector<Chord>& chords, const Paint& paint, const Paint& edge, int steps) {
  const auto middle = [&](std::size_t index) { return (chords[index].lead + chords[index].trail) / 2.0F; };
  std::vector<Points> rings;
  glm::vec3 across = up;
  for (std::size_t index = 0; index < chords.size(); ++index) {
    const Chord& chord = chords[index];
    const glm::vec3 span = middle(std::min(index + 1, chords.size() - 1)) - middle(index > 0 ? index - 1 : 0);
    const glm::vec3 half_chord = (chord.trail - chord.lead) / 2.0F;
    across = direction_or(glm::cross(half_chord, span), across);
    Points& ring = rings.emplace_back();
    for (const glm::vec2& point : foil) {
      ring.push_back(middle(index) + half_chord * point.x + across * (chord.thickness / 2 * point.y));
    }
  }
  const auto sharp = [&](std::size_t side) { return foil[side % foil.size()].y == 0; };
  const bool has_flats = foil.size() > diamond.size();
  return loft(curved(rings, steps), steps > 1 ? Smooth::along : Smooth::nowhere, [&](std::size_t, std::size_t side) {
    return has_flats && (sharp(side) || sharp(side + 1)) ? edge : paint;
  });
}

Solid lathe(const std::vector<Turn>& turns, int sides) {
  Profile circle;
  for (int side = 0; side < sides; ++side) {
    const float angle = glm::two_pi<float>() * (static_cast<float>(side) + 0.5F) / static_cast<float>(sides);
    circle.emplace_back(std::sin(angle), std::cos(angle));
  }
  std::vector<Points> rings;
  rings.reserve(turns.size());
  for (const Turn& turn : turns) rings.push_back(ring_at(circle, {turn.z, 0, 0, turn.radius, turn.radius}));
  Solid solid = loft(rings, sides > most_faceted_sides ? Smooth::around : Smooth::nowhere,
                     [&](std::size_t ring, std::size_t) { return turns[ring].paint; });
  for (Face& face : solid) {
    if (!glows(face.paint)) continue;
    for (Corner& corner : face.corners) {
      const glm::vec2 place(glm::length(glm::vec2(corner.position)), corner.position.z);
      const auto distance = [&](const Turn& turn) { return glm::distance(place, {turn.radius, turn.z}); };
      corner.shade = std::ranges::min_element(turns, {}, distance)->shade;
    }
  }
  return solid;
}

Solid ring_of(const Solid& solid, int count) {
  Solid ring;
  for (int index = 0; index < count; ++index) {
    const float angle = glm::two_pi<float>() * (static_cast<float>(index) + 0.5F) / static_cast<float>(count);
    append(ring, placed(solid, {.orientation = glm::angleAxis(angle, astern)}));
  }
  return ring;
}

Solid tower(const Profile& profile, const glm::vec3& base, const glm::vec3& size, float taper, float lean,
            const Paint& paint) {
  std::vector<Points> rings(2);
  for (const glm::vec2& point : profile) {
    const glm::vec3 offset(point.x * size.x / 2, 0, point.y * size.z / 2);
    rings[0].push_back(base + offset);
    rings[1].push_back(base + offset * taper + glm::vec3(0, size.y, lean));
  }
  return loft(rings, Smooth::nowhere, [&](std::size_t, std::size_t) { return paint; });
}

Solid box(const glm::vec3& centre, const glm::vec3& half_size, const Paint& paint) {
  return tower(square, centre - up * half_size.y, 2.0F * half_size, 1, 0, paint);
}

Solid rod(const glm::vec3& from, const glm::vec3& to, float from_radius, float to_radius, const Paint& paint,
          int sides) {
  return placed(lathe({{from_radius, 0, paint}, {to_radius, glm::distance(from, to), paint}}, sides),
                {from, pointing(to - from)});
}

}  // namespace myriad::shipyard
