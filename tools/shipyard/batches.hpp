#pragma once

#include <glm/vec4.hpp>

#include "tools/shipyard/geometry/solid.hpp"

namespace myriad::shipyard {

/// Indexed triangles that share a glTF material.
struct Batch {
  struct Vertex {
    glm::vec3 position;
    glm::vec3 normal;
    /// Openness is in alpha.
    glm::vec4 colour;
    glm::vec3 emission;
  };

  float metalness = 0;
  float roughness = 0;
  /// The brightest of its vertices' emissions.
  glm::vec3 peak_emission{0};
  std::vector<Vertex> vertices;
  std::vector<std::uint32_t> indices;
};

std::vector<Batch> batches_of(const Solid& solid);

}  // namespace myriad::shipyard
