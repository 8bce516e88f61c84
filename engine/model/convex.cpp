#include "engine/model/convex.hpp"

#include <libqhull_r/qhull_ra.h>

#include <array>
#include <cassert>
#include <cstdio>
#include <format>
#include <map>
#include <memory>
#include <string>

#include "engine/core/error.hpp"

namespace myriad::model {
namespace {

constexpr int simplex_vertices = 4;

/// A point that stands out of a face by less than this share of the hull's size is rounding error, not a corner.
constexpr float flatness = 1e-4F;

/// One run of Qhull.
class Qhull {
 public:
  Qhull(std::span<const glm::vec3> points, const std::string& options) : points_(points) {
    for (const glm::vec3& point : points) coordinates_.insert(coordinates_.end(), {point.x, point.y, point.z});
    // Without Qs the first tetrahedron comes from the extremes along the axes, which on a blade can lie in one plane.
    std::string command = "qhull Pp Qs " + options;
    qh_zero(state_.get(), complaints_.get());
    const int status = qh_new_qhull(state_.get(), 3, static_cast<int>(points.size()), coordinates_.data(), False,
                                    command.data(), nullptr, complaints_.get());
    if (status != 0 || points.empty()) throw Error("a hull's points span no volume");
  }

  std::vector<glm::vec3> corners() const {
    std::vector<glm::vec3> corners;
    for (const vertexT* vertex = state_->vertex_list; vertex->next != nullptr; vertex = vertex->next) {
      corners.push_back(position(vertex));
    }
    return corners;
  }

  float volume() const {
    qh_getarea(state_.get(), state_->facet_list);
    return static_cast<float>(state_->totvol);
  }

  /// Needs the option Qt.
  ConvexHull triangles() const {
    ConvexHull hull;
    std::map<const vertexT*, std::uint32_t> indices;
    for (const facetT* facet = state_->facet_list; facet->next != nullptr; facet = facet->next) {
      for (const int corner : facet->toporient ? std::array{1, 0, 2} : std::array{0, 1, 2}) {
        const auto* vertex = SETelemt_(facet->vertices, corner, vertexT);
        const auto [entry, is_new] = indices.emplace(vertex, static_cast<std::uint32_t>(hull.vertices.size()));
        if (is_new) hull.vertices.push_back(position(vertex));
        hull.triangles.push_back(entry->second);
      }
    }
    return hull;
  }

 private:
  struct Release {
    void operator()(std::FILE* file) const { std::fclose(file); }
    void operator()(qhT* state) const {
      int leaked_blocks = 0;
      int leaked_bytes = 0;
      qh_freeqhull(state, False);
      qh_memfreeshort(state, &leaked_blocks, &leaked_bytes);
      delete state;
    }
  };

  glm::vec3 position(const vertexT* vertex) const {
    return points_[static_cast<std::size_t>(qh_pointid(state_.get(), vertex->point))];
  }

  std::span<const glm::vec3> points_;
  std::vector<coordT> coordinates_;
  /// Qhull explains a failure over several pages, which must not reach the terminal.
  std::unique_ptr<std::FILE, Release> complaints_{std::tmpfile()};
  std::unique_ptr<qhT, Release> state_{new qhT};
};

}  // namespace

float spread_of(std::span<const glm::vec3> points) {
  float spread = 0;
  for (const glm::vec3& point : points) spread = std::max(spread, glm::distance(point, points.front()));
  return spread;
}

ConvexHull convex_hull(std::span<const glm::vec3> points) {
  // The first run merges faces that are almost flat, which drops the points within them. The second is exact.
  const std::vector<glm::vec3> corners =
      Qhull(points, std::format("Q12 E{:e}", spread_of(points) * flatness)).corners();
  return Qhull(corners, "Qt").triangles();
}

float convex_volume(std::span<const glm::vec3> points) try {
  // Joggling the points is quicker than merging faces, and Qhull's jogs are the same every time.
  return points.empty() ? 0 : Qhull(points, "QJ").volume();
} catch (const Error&) {
  return 0;
}

ConvexHull fit_hull(std::span<const glm::vec3> points, int max_vertices) {
  assert(max_vertices >= simplex_vertices);
  ConvexHull whole = convex_hull(points);
  if (std::ssize(whole.vertices) <= max_vertices) return whole;
  // Q9 adds the farthest point of all first, and TA stops after so many.
  const std::string options = std::format("Q9 TA{}", max_vertices - simplex_vertices);
  return convex_hull(Qhull(whole.vertices, options).corners());
}

}  // namespace myriad::model
