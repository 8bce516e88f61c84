#include "engine/render/gl/state.hpp"

namespace myriad::render::gl {
namespace {

void enable(GLenum feature, bool on) { (on ? glEnable : glDisable)(feature); }

}  // namespace

void apply(const State& state) {
  enable(GL_BLEND, state.blend != Blend::none);
  if (state.blend == Blend::over) glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  if (state.blend == Blend::add) glBlendFunc(GL_ONE, GL_ONE);
  if (state.blend == Blend::screen) glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_COLOR);
  enable(GL_DEPTH_TEST, state.depth != Depth::none);
  glDepthMask(state.depth == Depth::write);
  enable(GL_CULL_FACE, state.cull);
}

}  // namespace myriad::render::gl
