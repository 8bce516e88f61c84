#include "tools/shipyard/finish/outline.hpp"

#include <algorithm>
#include <cmath>

#include "engine/core/random.hpp"
#include "engine/model/convex.hpp"
#include "tools/shipyard/geometry/cuts.hpp"

namespace myriad::shipyard {
namespace {

constexpr int samples_per_face = 64;
/// Of the largest solid's area: anything smaller is left out.
constexpr float least_share = 0.08F;
/// A solid whose hull has this many times its own volume, such as a curved blade, gets a hull for each half.
constexpr float hollow = 2.2F;

Solid hull_of(const Solid& solid, int vertices, const Paint& paint) {
  const model::ConvexHull hull = model::fit_hull(points_of(solid), vertices);
  Solid faces;
  for (std::size_t first = 0; first < hull.triangles.size(); first += 3) {
    const auto at = [&](std::size_t corner) { return hull.vertices[hull.triangles[first + corner]]; };
    faces.push_back(flat_face({at(0), at(1), at(2)}, paint));
  }
  return faces;
}

/// From the sides that face starboard and port alone, so it holds for solids that are open at the keel and the breaks.
float volume_of(const Solid& solid) {
  float volume = 0;
  for (const Face& face : solid) volume += centre_of(face).x * area_of(face).x;
  return volume;
}

float surface_of(const Solid& solid) {
  float area = 0;
  for (const Face& face : solid) area += glm::length(area_of(face));
  return area;
}

}  // namespace

Solid outline_of(std::vector<Solid> solids, const OutlineBudget& budget, const Paint& paint) {
  std::ranges::stable_sort(solids, std::greater(), surface_of);
  solids.resize(std::min(solids.size(), budget.solids));
  Solid outline;
  for (const Solid& solid : solids) {
    if (surface_of(solid) < least_share * surface_of(solids.front())) break;
    const Solid whole = hull_of(solid, budget.vertices, paint);
    if (volume_of(whole) < hollow * volume_of(solid)) {
      append(outline, whole);
      continue;
    }
    const auto [bow, stern] = std::ranges::minmax(points_of(solid), {}, [](const glm::vec3& point) { return point.z; });
    const float middle = (bow.z + stern.z) / 2;
    append(outline, hull_of(clipped(solid, between(astern, bow.z, middle)), budget.vertices - 1, paint));
    append(outline, hull_of(clipped(solid, between(astern, middle, stern.z)), budget.vertices - 1, paint));
  }
  std::erase_if(outline, [](const Face& face) { return centre_of(face).x < 1e-3F; });
  return outline;
}

void match_colours(Solid& outline, const Solid& finer, const Tracer& finer_tracer) {
  Random random(1);
  for (Face& face : outline) {
    const glm::vec3 normal = normal_of(face);
    const float standoff = std::sqrt(glm::length(area_of(face))) / 2;
    glm::vec3 colour(0);
    glm::vec3 light(0);
    float openness = 0;
    float hits = 0;
    for (int sample = 0; sample < samples_per_face; ++sample) {
      const float across = random.unit();
      const glm::vec3 on_edge = glm::mix(face.corners[1].position, face.corners[2].position, across);
      const glm::vec3 point = glm::mix(face.corners[0].position, on_edge, std::sqrt(random.unit()));
      const std::optional<Crossing> crossing = finer_tracer.first({point + normal * standoff, -normal});
      if (!crossing || crossing->from_behind) continue;
      const Face& seen = finer[crossing->face];
      const Corner& corner = seen.corners[random.below(static_cast<std::uint32_t>(seen.corners.size()))];
      // Metal looks darker than paint of its colour, since it scatters less.
      colour += seen.paint.colour * corner.shade * (1 - seen.paint.metalness) / (1 - face.paint.metalness);
      light += seen.paint.glow * corner.shade + corner.light;
      openness += corner.openness;
      ++hits;
    }
    if (hits == 0) continue;
    face.paint.colour = colour / hits;
    for (Corner& corner : face.corners) {
      corner.openness = openness / hits;
      corner.light = light / hits;
    }
  }
}

}  // namespace myriad::shipyard
