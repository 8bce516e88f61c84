#include "engine/model/model.hpp"

#include <algorithm>
#include <iterator>
#include <limits>

namespace myriad::model {
namespace {

template <class Visit>
void each_point(const Part& part, const Visit& visit) {
  for (const Levels* levels : {&part.intact, &part.wrecked}) {
    for (const Mesh& mesh : *levels) {
      for (const Vertex& vertex : mesh.vertices) visit(vertex.position);
    }
  }
  for (const ConvexHull& hull : part.hulls) std::ranges::for_each(hull.vertices, visit);
}

/// Sets the part's bounding sphere, and returns how far the part reaches from the origin.
float measure(Part& part) {
  glm::vec3 low(std::numeric_limits<float>::max());
  glm::vec3 high = -low;
  each_point(part, [&](const glm::vec3& point) {
    low = glm::min(low, point);
    high = glm::max(high, point);
  });
  part.radius = 0;
  part.centre = (low + high) / 2.0F;
  float reach = 0;
  each_point(part, [&](const glm::vec3& point) {
    part.radius = std::max(part.radius, glm::distance(point, part.centre));
    reach = std::max(reach, glm::length(point));
  });
  return reach;
}

}  // namespace

void measure(Model& model) {
  model.radius = 0;
  for (Part& part : model.parts) model.radius = std::max(model.radius, measure(part));
}

std::string_view kind_of(std::string_view name) {
  const std::size_t last = name.find_last_not_of("0123456789");
  const bool numbered = last != std::string_view::npos && last + 1 < name.size() && name[last] == '_';
  return numbered ? name.substr(0, last) : name;
}

std::vector<Hardpoint> hardpoints_of(const Model& model, std::string_view kind) {
  std::vector<Hardpoint> found;
  std::ranges::copy_if(model.hardpoints, std::back_inserter(found),
                       [&](const Hardpoint& hardpoint) { return kind_of(hardpoint.name) == kind; });
  return found;
}

}  // namespace myriad::model
