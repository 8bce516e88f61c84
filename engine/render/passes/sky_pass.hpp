#pragma once

#include <vector>

#include "engine/render/gl/program.hpp"
#include "engine/render/gl/state.hpp"
#include "engine/render/gl/texture.hpp"
#include "engine/render/passes/frame_block.hpp"
#include "engine/render/sky.hpp"
#include "engine/render/tally.hpp"

namespace myriad::render {

/// Bakes a sky once, then draws it behind everything: six panels of nebula, sharp stars, and a panel for the planet.
/// Flat panels are used because a software renderer samples them much faster than a cube map.
class SkyPass {
 public:
  SkyPass(const Sky& sky, const Preset& preset);

  void draw(Tally& tally) const;

  const SkyLight& light() const { return light_; }
  /// A small cube map of the nebula, with mipmaps for rough surfaces.
  const gl::Texture& reflection() const { return reflection_.texture(); }

 private:
  /// A picture at infinity. Its corners lie towards frame * (±1, ±1, 1).
  struct Panel {
    glm::mat3 frame;
    gl::Target picture;
  };

  void bake_nebula(const Sky& sky, const Preset& preset);
  void bake_planet(const Sky& sky, const Preset& preset);
  void draw_panel(const Panel& panel) const;

  gl::Program panel_program_;
  gl::Program star_program_;
  gl::Blend star_blend_;
  gl::VertexArray vertex_array_;
  gl::Buffer stars_;
  /// The planet's comes last.
  std::vector<Panel> panels_;
  gl::Target reflection_;
  SkyLight light_{};
};

}  // namespace myriad::render
