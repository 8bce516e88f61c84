#include "engine/render/passes/sprite_pass.hpp"

#include "engine/render/gl/vertices.hpp"

namespace myriad::render {
namespace {

constexpr GLsizei box_edge_ends = 24;

}  // namespace

SpritePass::SpritePass(const Preset& preset)
    : specks_{{"speck.vert", "speck.frag", preset}, gl::Blend::over, {.mode = GL_POINTS, .vertices = 0}},
      glints_{{"glint.vert", "glint.frag", preset}, gl::light_blend(preset), {.mode = GL_POINTS, .vertices = 0}},
      ribbons_{{"ribbon.vert", "ribbon.frag", preset}, gl::light_blend(preset), {.elements = 2}},
      glows_{{"glow.vert", "glow.frag", preset}, gl::light_blend(preset)},
      puffs_{{"puff.vert", "puff.frag", preset}, gl::Blend::over},
      rings_{{"ring.vert", "ring.frag", preset}, gl::light_blend(preset)},
      wires_{{"wire.vert", "wire.frag", preset}, gl::Blend::over, {.mode = GL_LINES, .vertices = box_edge_ends}},
      billows_({.size = glm::ivec2{preset.sky_size / 3 * 2}}) {
  const gl::Program bake("screen.vert", "billows.frag", preset);
  bake.use();
  billows_.bind();
  glBindVertexArray(puffs_.vertex_array);
  gl::apply({});
  gl::draw_quad();
  if (preset.rich_surfaces) billows_.texture().make_mipmaps();
}

template <class Element>
void SpritePass::draw(const Stream& stream, const std::vector<Element>& elements, Tally& tally) {
  const Primitive& primitive = stream.primitive;
  if (elements.size() < primitive.elements) return;
  stream.program.use();
  gl::apply({.blend = stream.blend, .depth = gl::Depth::test});
  glBindVertexArray(stream.vertex_array);
  gl::upload<Element>(GL_ARRAY_BUFFER, stream.buffer, elements, GL_STREAM_DRAW);
  const bool instanced = primitive.vertices > 0;
  for (GLuint neighbour = 0; neighbour < primitive.elements; ++neighbour) {
    gl::point_vectors<Element>(neighbour * sizeof(Element) / sizeof(glm::vec4), neighbour, instanced ? 1 : 0);
  }
  const auto count = static_cast<GLsizei>(elements.size() + 1 - primitive.elements);
  if (instanced) {
    glDrawArraysInstanced(primitive.mode, 0, primitive.vertices, count);
  } else {
    glDrawArrays(primitive.mode, 0, count);
  }
  ++tally.draw_calls;
}

void SpritePass::draw_specks(const Scene& scene, Tally& tally) const { draw(specks_, scene.specks, tally); }

void SpritePass::draw_effects(const Scene& scene, Tally& tally) const {
  draw(glints_, scene.glints, tally);
  draw(ribbons_, scene.ribbons, tally);
  draw(glows_, scene.far_glows, tally);
  billows_.texture().bind(0);
  draw(puffs_, scene.puffs, tally);
  draw(rings_, scene.rings, tally);
  draw(glows_, scene.glows, tally);
  draw(wires_, scene.wires, tally);
}

}  // namespace myriad::render
