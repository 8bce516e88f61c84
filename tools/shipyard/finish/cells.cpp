#include "tools/shipyard/finish/cells.hpp"

#include <algorithm>
#include <tuple>

namespace myriad::shipyard {
namespace {

constexpr float cell_aspect = 1.8F;

std::pair<float, float> reach_along(const Face& face, const glm::vec3& axis) {
  const auto along = [&](const Corner& corner) { return glm::dot(corner.position, axis); };
  const auto [first, last] = std::ranges::minmax(face.corners, {}, along);
  return {along(first), along(last) - along(first)};
}

glm::vec3 longest_edge(const Face& face) {
  glm::vec3 longest(0);
  for (std::size_t index = 0; index < face.corners.size(); ++index) {
    const glm::vec3 edge = face.corners[(index + 1) % face.corners.size()].position - face.corners[index].position;
    if (length_squared(edge) > length_squared(longest)) longest = edge;
  }
  return longest.z < 0 ? -longest : longest;
}

struct Divider {
  glm::vec3 along;
  glm::vec3 across;
  glm::vec3 slanted;
  float width;
  std::vector<Cell> cells;

  void divide(Cell cell) {
    const float long_way = reach_along(cell.face, along).second / cell_aspect;
    const float short_way = reach_along(cell.face, across).second;
    if (std::max(long_way, short_way) < width * cell.random.between(0.9F, 1.9F)) {
      cells.push_back(std::move(cell));
      return;
    }
    const glm::vec3 axis = long_way > short_way ? slanted : across;
    const auto [start, reach] = reach_along(cell.face, axis);
    Halves halves = split(cell.face, {axis, start + reach * cell.random.between(0.32F, 0.68F)});
    for (Face* half : {&halves.inside, &halves.outside}) {
      const Random random(cell.random.bits());
      if (!half->corners.empty()) divide({std::move(*half), random});
    }
  }
};

}  // namespace

Grid::Grid(const Face& face, std::optional<glm::vec3> direction) {
  const glm::vec3 normal = normal_of(face);
  across = direction_or(glm::cross(normal, direction.value_or(longest_edge(face))), starboard);
  along = glm::cross(across, normal);
  if (glm::dot(across, {1, 0.5F, 0}) < 0) across = -across;
  std::tie(along_start, length) = reach_along(face, along);
  std::tie(across_start, width) = reach_along(face, across);
}

Solid Grid::patch(const Face& face, float along_from, float along_to, float across_from, float across_to) const {
  return clipped({face}, between(along, along_start + along_from, along_start + along_to) &
                             between(across, across_start + across_from, across_start + across_to));
}

Cell cell_of(const Face& face) {
  const glm::ivec3 place(glm::round(centre_of(face) * 7.0F));
  const auto bits = [](int value) { return static_cast<std::uint64_t>(value); };
  return {face, Random(bits(place.x), bits(place.y), bits(place.z))};
}

std::vector<Cell> divided(const Cell& cell, float width, float sweep) {
  const Grid grid(cell.face);
  Divider divider{grid.along, grid.across, grid.along - grid.across * sweep, width, {}};
  divider.divide(cell);
  return std::move(divider.cells);
}

}  // namespace myriad::shipyard
