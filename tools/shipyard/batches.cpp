#include "tools/shipyard/batches.hpp"

#include <meshoptimizer.h>

#include <algorithm>
#include <map>
#include <tuple>

#include "engine/model/mesh.hpp"

namespace myriad::shipyard {
namespace {

/// Fainter light is not worth the room that it takes in the file.
constexpr float faintest_emission = 0.004F;

/// Rounding lets nearly equal vertices be shared, and the file compress.
template <class Vector>
Vector rounded(const Vector& value, float steps) {
  return glm::round(value * steps) / steps + 0.0F;
}

Batch::Vertex vertex_of(const Corner& corner, const Paint& paint) {
  const glm::vec4 colour(glm::min(paint.colour * corner.shade, 0.95F), corner.openness);
  const glm::vec3 emission = glm::min(paint.glow * corner.shade + corner.light, model::max_emission);
  return {rounded(corner.position, 4096), rounded(corner.normal, 4096), rounded(colour, 2048), rounded(emission, 1024)};
}

void weld(Batch& batch) {
  std::vector<unsigned> remap(batch.vertices.size());
  const std::size_t count = meshopt_generateVertexRemap(remap.data(), batch.indices.data(), batch.indices.size(),
                                                        batch.vertices.data(), remap.size(), sizeof(Batch::Vertex));
  meshopt_remapIndexBuffer(batch.indices.data(), batch.indices.data(), batch.indices.size(), remap.data());
  meshopt_remapVertexBuffer(batch.vertices.data(), batch.vertices.data(), remap.size(), sizeof(Batch::Vertex),
                            remap.data());
  batch.vertices.resize(count);
  meshopt_optimizeVertexCache(batch.indices.data(), batch.indices.data(), batch.indices.size(), count);
}

}  // namespace

std::vector<Batch> batches_of(const Solid& solid) {
  // Lights are kept apart from what they light, so that viewers which ignore the vertices' emission come close.
  std::map<std::tuple<float, float, bool, bool>, Batch> by_material;
  for (const Face& face : solid) {
    const auto is_lit = [](const Corner& corner) { return glm::length(corner.light) > faintest_emission; };
    const bool emits = glows(face.paint) || std::ranges::any_of(face.corners, is_lit);
    Batch& batch = by_material[{face.paint.metalness, face.paint.roughness, emits, glows(face.paint)}];
    batch.metalness = face.paint.metalness;
    batch.roughness = face.paint.roughness;
    const auto first = static_cast<std::uint32_t>(batch.vertices.size());
    for (const Corner& corner : face.corners) {
      Batch::Vertex& vertex = batch.vertices.emplace_back(vertex_of(corner, face.paint));
      if (!emits) vertex.emission = glm::vec3(0);
      batch.peak_emission = glm::max(batch.peak_emission, vertex.emission);
    }
    for (std::uint32_t index = 2; index < face.corners.size(); ++index) {
      batch.indices.insert(batch.indices.end(), {first, first + index - 1, first + index});
    }
  }

  std::vector<Batch> batches;
  for (auto& [material, batch] : by_material) {
    weld(batch);
    batches.push_back(std::move(batch));
  }
  return batches;
}

}  // namespace myriad::shipyard
