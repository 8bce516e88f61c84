#pragma once

#include <span>
#include <string_view>

#include "engine/render/gl/program.hpp"
#include "engine/render/gl/state.hpp"
#include "engine/render/gl/texture.hpp"
#include "engine/render/scene.hpp"
#include "engine/render/tally.hpp"

namespace myriad::render {

/// Draws the scene's lists of transparent things, one call a list.
class SpritePass {
 public:
  explicit SpritePass(const Preset& preset);

  void draw_specks(const Scene& scene, Tally& tally) const;
  /// Light, smoke and wires.
  void draw_effects(const Scene& scene, Tally& tally) const;

 private:
  /// How the elements of a list become vertices.
  struct Primitive {
    GLenum mode = GL_TRIANGLE_STRIP;
    /// For each instance. 0 makes each element one vertex.
    GLsizei vertices = 4;
    /// How many neighbouring elements each instance reads.
    std::size_t elements = 1;
  };

  struct Stream {
    gl::Program program;
    gl::Blend blend;
    Primitive primitive{};
    gl::VertexArray vertex_array{};
    gl::Buffer buffer{};
  };

  template <class Element>
  static void draw(const Stream& stream, const std::vector<Element>& elements, Tally& tally);

  Stream specks_;
  Stream glints_;
  Stream ribbons_;
  Stream glows_;
  Stream puffs_;
  Stream rings_;
  Stream wires_;
  gl::Target billows_;
};

}  // namespace myriad::render
