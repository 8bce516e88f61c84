#pragma once

#include <vector>

#include "engine/render/gl/program.hpp"
#include "engine/render/gl/texture.hpp"
#include "engine/render/passes/mesh_batches.hpp"

namespace myriad::render {

/// Anti-aliasing for a software renderer, which can afford neither samples nor a filter over the whole picture:
/// it blurs along edges, in the tiles round the nearest meshes and up to a fixed share of the picture.
class EdgePass {
 public:
  explicit EdgePass(const Preset& preset);

  /// Redraws those tiles of `picture` in the bound framebuffer.
  void draw(const Scene& scene, const MeshBatches& batches, const gl::Texture& picture, Tally& tally);

 private:
  /// The tiles from `first` up to but not including `end`.
  struct Patch {
    glm::ivec2 first;
    glm::ivec2 end;
    float distance;
  };

  void find_patches(const Scene& scene, const MeshBatches& batches);
  void choose_tiles();

  gl::Program program_;
  gl::VertexArray vertex_array_;
  gl::Buffer buffer_;
  std::vector<Patch> patches_;
  /// Each a run of tiles along a row: two corners, from 0 to 1 across the picture.
  std::vector<glm::vec4> runs_;
};

}  // namespace myriad::render
