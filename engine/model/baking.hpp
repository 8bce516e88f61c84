// The renderer has no textures, so they are baked into vertices, which are added where a texture has detail.
#pragma once

#include <vector>

#include "engine/model/image.hpp"
#include "engine/model/mesh.hpp"

namespace myriad::model {

/// A material's textures, each of which scales what a vertex has. Any may be null.
struct Textures {
  const Image* colour = nullptr;
  const Image* emission = nullptr;
  /// Roughness in green and metalness in blue, as glTF has them.
  const Image* finish = nullptr;
};

/// Where a vertex lies on its textures.
struct Mapping {
  Textures textures;
  glm::vec2 uv{0};
};

/// Bakes `levels[level]`, with a mapping for each of its vertices, in up to about `extra` more triangles.
/// A mesh that was coarse enough to start with also fills in the empty levels after it, on the way.
void bake_textures(Levels& levels, std::size_t level, std::vector<Mapping> mappings, std::size_t extra);

}  // namespace myriad::model
