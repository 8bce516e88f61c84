#include "engine/model/hull_fitting.hpp"

#include <algorithm>

#include "engine/core/error.hpp"
#include "engine/model/levels.hpp"

namespace myriad::model {
namespace {

constexpr int hull_vertices = 24;
constexpr std::size_t most_hulls = 6;
/// Cuts are tried on a copy of the mesh with this many triangles.
constexpr std::size_t sketch_triangles = 300;
/// A cut must empty this share of the first hull to be worth another.
constexpr float least_saving = 0.04F;
/// As a share of its size cubed. A flatter mesh has only the volume of rounding errors.
constexpr float least_volume = 1e-3F;
/// The thickness that a flat piece's hull is given, as a share of its size.
constexpr float flat_hull_thickness = 0.02F;

/// Three corners for each triangle.
using Soup = std::vector<glm::vec3>;

Soup soup_of(const Mesh& mesh) {
  Soup soup;
  soup.reserve(mesh.indices.size());
  for (const std::uint32_t index : mesh.indices) soup.push_back(mesh.vertices[index].position);
  return soup;
}

ConvexHull hull_round(const Soup& points) {
  try {
    return fit_hull(points, hull_vertices);
  } catch (const Error&) {
    // A sail or a panel is flat, and can still be hit.
    const float thickness = flat_hull_thickness * spread_of(points);
    std::vector<glm::vec3> thickened = points;
    for (const glm::vec3& point : points) {
      for (int axis = 0; axis < 3; ++axis) thickened.push_back(point + glm::mat3(thickness)[axis]);
    }
    return fit_hull(thickened, hull_vertices);
  }
}

struct Cut {
  int axis = 0;
  float at = 0;
  float saving = 0;
};

/// What lies on one side of the cut: `side` is -1 or 1.
Soup clipped(const Soup& soup, const Cut& cut, float side) {
  // A triangle that lies in the cut goes to one side.
  const auto is_kept = [side](float height) { return height > 0 || (height == 0 && side > 0); };
  Soup kept;
  for (std::size_t first = 0; first < soup.size(); first += 3) {
    std::array<glm::vec3, 4> outline{};
    std::size_t count = 0;
    for (std::size_t corner = 0; corner < 3; ++corner) {
      const glm::vec3& from = soup[first + corner];
      const glm::vec3& to = soup[first + (corner + 1) % 3];
      const float start = side * (from[cut.axis] - cut.at);
      const float end = side * (to[cut.axis] - cut.at);
      if (is_kept(start)) outline[count++] = from;
      if (is_kept(start) != is_kept(end)) outline[count++] = glm::mix(from, to, start / (start - end));
    }
    for (std::size_t last = 2; last < count; ++last)
      kept.insert(kept.end(), {outline[0], outline[last - 1], outline[last]});
  }
  return kept;
}

Cut best_cut(const Soup& sketch) {
  const float whole = convex_volume(sketch);
  Cut best;
  for (int axis = 0; axis < 3 && whole > 0; ++axis) {
    const auto [low, high] = std::ranges::minmax(sketch, {}, [axis](const glm::vec3& point) { return point[axis]; });
    for (const float share : {0.2F, 0.35F, 0.5F, 0.65F, 0.8F}) {
      Cut cut{axis, glm::mix(low[axis], high[axis], share)};
      cut.saving = whole - convex_volume(clipped(sketch, cut, -1)) - convex_volume(clipped(sketch, cut, 1));
      if (cut.saving > best.saving) best = cut;
    }
  }
  return best;
}

struct Piece {
  Soup soup;
  Soup sketch;
  Cut cut = best_cut(sketch);
};

}  // namespace

std::vector<ConvexHull> fit_hulls(const Mesh& mesh) {
  std::vector<Piece> pieces{{soup_of(mesh), soup_of(simplified(mesh, sketch_triangles))}};
  const Soup& sketch = pieces.front().sketch;
  const float spread = spread_of(sketch);
  const float worthwhile = least_saving * std::max(convex_volume(sketch), least_volume * spread * spread * spread);
  while (pieces.size() < most_hulls) {
    const auto loosest = std::ranges::max_element(pieces, {}, [](const Piece& piece) { return piece.cut.saving; });
    if (loosest->cut.saving <= worthwhile) break;
    const Piece whole = std::move(*loosest);
    pieces.erase(loosest);
    for (const float side : {-1.0F, 1.0F}) {
      Soup soup = clipped(whole.soup, whole.cut, side);
      if (!soup.empty()) pieces.push_back({std::move(soup), clipped(whole.sketch, whole.cut, side)});
    }
  }
  std::vector<ConvexHull> hulls(pieces.size());
  std::ranges::transform(pieces, hulls.begin(), hull_round, &Piece::soup);
  return hulls;
}

}  // namespace myriad::model
