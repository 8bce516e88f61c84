#include "engine/model/levels.hpp"

#include <meshoptimizer.h>

#include <algorithm>
#include <span>

namespace myriad::model {
namespace {

using Indices = std::vector<std::uint32_t>;

constexpr std::size_t reduction_per_level = 5;
constexpr std::size_t fewest_triangles = 32;
/// As a share of the mesh's size, so the triangle count alone decides.
constexpr float any_error = 1;

/// A mesh with one vertex at each position, so that creases and colour borders do not hold its edges in place.
struct Welded {
  std::vector<glm::vec3> positions;
  Indices indices;
  /// For each position, the vertices that lie there.
  std::vector<Indices> sources;
};

Welded weld(const Mesh& mesh) {
  const std::vector<glm::vec3> positions = positions_of(mesh);
  Indices remap(positions.size());
  const std::size_t count = meshopt_generateVertexRemap(remap.data(), mesh.indices.data(), mesh.indices.size(),
                                                        positions.data(), positions.size(), sizeof(glm::vec3));
  Welded welded{std::vector<glm::vec3>(count), {}, std::vector<Indices>(count)};
  for (const std::uint32_t index : mesh.indices) {
    welded.positions[remap[index]] = positions[index];
    welded.indices.push_back(remap[index]);
    welded.sources[remap[index]].push_back(index);
  }
  return welded;
}

Indices fewer_triangles(const Welded& welded, std::size_t triangles) {
  const auto& [positions, indices, sources] = welded;
  Indices kept(indices.size());
  kept.resize(meshopt_simplify(kept.data(), indices.data(), indices.size(), &positions.front().x, positions.size(),
                               sizeof(glm::vec3), triangles * 3, any_error, 0, nullptr));
  if (!kept.empty() && kept.size() <= triangles * 3 * 2) return kept;

  // Collapsing edges cannot join loose pieces; clustering can.
  kept.resize(indices.size());
  kept.resize(meshopt_simplifySloppy(kept.data(), indices.data(), indices.size(), &positions.front().x,
                                     positions.size(), sizeof(glm::vec3), triangles * 3, any_error, nullptr));
  return kept.empty() ? indices : kept;
}

}  // namespace

Mesh simplified(const Mesh& mesh, std::size_t triangles) {
  if (mesh.indices.size() <= triangles * 3) return mesh;
  const Welded welded = weld(mesh);

  // Of the vertices at each corner, the one that faces most like the new triangle has the right normal and colour.
  Mesh result{mesh.vertices, fewer_triangles(welded, triangles)};
  for (std::size_t first = 0; first < result.indices.size(); first += 3) {
    const std::span corners(&result.indices[first], 3);
    const auto at = [&](std::size_t corner) { return welded.positions[corners[corner]]; };
    const glm::vec3 normal = glm::cross(at(1) - at(0), at(2) - at(0));
    for (std::uint32_t& corner : corners) {
      corner = std::ranges::max(welded.sources[corner], {},
                                [&](std::uint32_t index) { return glm::dot(mesh.vertices[index].normal, normal); });
    }
  }
  result.vertices.resize(meshopt_optimizeVertexFetch(result.vertices.data(), result.indices.data(),
                                                     result.indices.size(), mesh.vertices.data(), mesh.vertices.size(),
                                                     sizeof(Vertex)));
  result.vertices.shrink_to_fit();
  return result;
}

Mesh repainted(const Mesh& coarse, const Mesh& fine) {
  constexpr std::size_t most_sources = 2000;
  std::vector<Vertex> sources;
  for (std::size_t index = 0; index < fine.vertices.size(); index += 1 + fine.vertices.size() / most_sources) {
    sources.push_back(fine.vertices[index]);
  }
  Mesh result;
  for (std::size_t first = 0; first < coarse.indices.size(); first += 3) {
    const auto at = [&](std::size_t corner) { return coarse.vertices[coarse.indices[first + corner]]; };
    const glm::vec3 sum = at(0).position + at(1).position + at(2).position;
    glm::uvec3 colour{0};
    for (std::size_t corner = 0; corner < 3; ++corner) {
      const glm::vec3 probe = (sum + 2.0F * at(corner).position) / 5.0F;
      const auto distance = [&](const Vertex& source) { return length_squared(source.position - probe); };
      colour += std::ranges::min_element(sources, {}, distance)->colour;
    }
    for (std::size_t corner = 0; corner < 3; ++corner) {
      result.indices.push_back(static_cast<std::uint32_t>(result.vertices.size()));
      result.vertices.emplace_back(at(corner)).colour = colour / 3U;
    }
  }
  return result;
}

void fill_levels(Levels& levels) {
  for (std::size_t level = 1; level < level_count; ++level) {
    if (!levels[level].indices.empty()) continue;
    const Mesh& finer = levels[level - 1];
    const std::size_t triangles = finer.indices.size() / 3 / reduction_per_level;
    levels[level] = simplified(finer, std::clamp(triangles, fewest_triangles, most_triangles[level - 1]));
  }
}

}  // namespace myriad::model
