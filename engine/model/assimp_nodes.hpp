#pragma once

#include <assimp/scene.h>

#include "engine/model/assimp_material.hpp"
#include "engine/model/model.hpp"

namespace myriad::model {

/// One of a model's meshes that has textures yet to be baked.
struct MappedMesh {
  std::size_t part = 0;
  bool wrecked = false;
  std::size_t level = 0;
  std::vector<Mapping> mappings;
};

struct SortedNodes {
  Model model;
  /// The coarsest first.
  std::vector<MappedMesh> mapped;
};

/// Sorts a scene's nodes by their names into parts, levels, hulls and hardpoints. Adds nothing that the file lacks.
SortedNodes read_nodes(const aiScene& scene, const Materials& materials);

}  // namespace myriad::model
