#pragma once

#include "engine/render/gl/program.hpp"
#include "engine/render/gl/texture.hpp"
#include "engine/render/passes/frame_block.hpp"
#include "engine/render/passes/mesh_batches.hpp"
#include "engine/render/tally.hpp"

namespace myriad::render {

/// The sun's shadows, in nested boxes ahead of the camera.
class ShadowPass {
 public:
  explicit ShadowPass(const Preset& preset);

  /// Fills in the block's `to_shadow`, from its sun.
  void place_cascades(const Scene& scene, FrameBlock& block) const;
  /// The block must have been uploaded.
  void draw(const Scene& scene, const FrameBlock& block, MeshBatches& batches, Tally& tally);

  const gl::Texture& maps() const { return maps_.texture(); }

 private:
  gl::Program program_;
  gl::Target maps_;
  std::vector<MeshDraw> casters_;
};

}  // namespace myriad::render
