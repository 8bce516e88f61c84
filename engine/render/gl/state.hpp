#pragma once

#include <glad/gl.h>

#include <cstdint>

#include "engine/render/quality.hpp"

namespace myriad::render::gl {

/// `over` takes premultiplied alpha. `screen` adds light to a picture whose tones are already mapped.
enum class Blend : std::uint8_t { none, over, add, screen };
enum class Depth : std::uint8_t { none, test, write };

inline Blend light_blend(const Preset& preset) { return preset.hdr ? Blend::add : Blend::screen; }

/// Everything that differs between draws, so that no pass depends on the one before it.
struct State {
  Blend blend = Blend::none;
  Depth depth = Depth::none;
  bool cull = false;
};

void apply(const State& state);

/// Four corners as a strip, for shaders that make them from gl_VertexID. Needs any vertex array to be bound.
inline void draw_quad() { glDrawArrays(GL_TRIANGLE_STRIP, 0, 4); }

}  // namespace myriad::render::gl
