#pragma once

#include <array>
#include <cstdint>
#include <glm/ext/vector_uint3_sized.hpp>
#include <vector>

#include "engine/core/maths.hpp"

namespace myriad::model {

/// The radiance of the brightest emission, where a white surface facing the sun is about 1.
inline constexpr float max_emission = 8;

/// Carries its whole material, so that a mesh is one draw. A byte runs from 0 to 1. The two colours are stored as
/// square roots, to keep precision in the dark: square them to get linear light.
struct Vertex {
  glm::vec3 position{0};
  glm::vec3 normal{0};
  glm::u8vec3 colour{0};
  /// The share of the sky that the point sees: 0 is fully occluded.
  std::uint8_t openness = 0;
  /// A share of max_emission: drives, windows and the lamplight baked onto nearby surfaces.
  glm::u8vec3 emission{0};
  std::uint8_t metalness = 0;
  std::uint8_t roughness = 0;
  /// Named so that vertices can be compared as bytes.
  std::array<std::uint8_t, 3> padding{};
};

/// Triangles, counter-clockwise from outside. Back faces may be culled.
struct Mesh {
  std::vector<Vertex> vertices;
  std::vector<std::uint32_t> indices;
};

inline std::vector<glm::vec3> positions_of(const Mesh& mesh) {
  std::vector<glm::vec3> positions;
  positions.reserve(mesh.vertices.size());
  for (const Vertex& vertex : mesh.vertices) positions.push_back(vertex.position);
  return positions;
}

inline constexpr std::size_t level_count = 4;

/// From the finest level of detail to the coarsest, in the model's frame.
using Levels = std::array<Mesh, level_count>;

}  // namespace myriad::model
