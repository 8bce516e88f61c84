#include "engine/render/passes/canvas.hpp"

#include <algorithm>

namespace myriad::render {
namespace {

/// The bloom's last level is no lower, so that it spreads over the same share of the picture at any size.
constexpr int least_bloom_height = 8;

void bind_window(const Viewport& viewport) {
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  glViewport(viewport.origin.x, viewport.origin.y, viewport.size.x, viewport.size.y);
}

}  // namespace

Canvas::Developer::Developer(const Preset& preset)
    : resolve("screen.vert", "resolve.frag", preset),
      shrink("screen.vert", "bloom_shrink.frag", preset),
      enlarge("screen.vert", "bloom_enlarge.frag", preset),
      grade("screen.vert", "grade.frag", preset) {}

float compute_target_bytes_per_pixel(const Preset& preset) {
  constexpr float depth_bytes = 4;
  const float colour_bytes = preset.hdr ? 8 : 4;
  const float pyramid_bytes = preset.hdr ? colour_bytes * 4 / 3 : 0;
  return static_cast<float>(preset.samples) * (colour_bytes + depth_bytes) + pyramid_bytes;
}

Canvas::Canvas(const Preset& preset) : preset_(preset) {
  if (preset.hdr) developer_.emplace(preset);
}

void Canvas::begin() const {
  colour_->bind();
  gl::apply({.depth = gl::Depth::write});
  glClear(GL_DEPTH_BUFFER_BIT);
}

void Canvas::set_size(glm::ivec2 size) {
  if (size == size_) return;
  // The old targets go first, so that two sets never have to fit at once.
  size_ = {};
  pyramid_.clear();
  colour_.reset();
  const GLenum kind = preset_.samples > 1 ? GL_TEXTURE_2D_MULTISAMPLE : GL_TEXTURE_2D;
  const GLenum format = preset_.hdr ? GL_RGBA16F : GL_RGBA8;
  depth_.emplace(gl::TextureShape{size, GL_DEPTH_COMPONENT32F, kind, preset_.samples});
  colour_.emplace(gl::TextureShape{size, format, kind, preset_.samples});
  depth_->attach();
  gl::check_framebuffer();
  for (glm::ivec2 level = size; preset_.hdr && (pyramid_.size() < 2 || level.y >= least_bloom_height);
       level = (level + 1) / 2) {
    pyramid_.emplace_back(gl::TextureShape{level, format});
  }
  size_ = size;
}

void Canvas::present(const Viewport& viewport, Tally& tally) const {
  gl::apply({});
  if (developer_) {
    develop(viewport, tally);
    return;
  }
  const glm::ivec2 size = colour_->texture().shape().size;
  const glm::ivec2 end = viewport.origin + viewport.size;
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
  glBlitFramebuffer(0, 0, size.x, size.y, viewport.origin.x, viewport.origin.y, end.x, end.y, GL_COLOR_BUFFER_BIT,
                    size == viewport.size ? GL_NEAREST : GL_LINEAR);
  bind_window(viewport);
}

void Canvas::develop(const Viewport& viewport, Tally& tally) const {
  const auto filter = [&](const gl::Program& program, const gl::Target& from, const gl::Target& to) {
    program.use();
    to.bind();
    from.texture().bind(0);
    gl::draw_quad();
    ++tally.draw_calls;
  };
  glBindVertexArray(vertex_array_);
  filter(developer_->resolve, *colour_, pyramid_[0]);
  for (std::size_t level = 1; level < pyramid_.size(); ++level) {
    filter(developer_->shrink, pyramid_[level - 1], pyramid_[level]);
  }
  gl::apply({.blend = gl::Blend::over});
  for (std::size_t level = pyramid_.size() - 1; level > 1; --level) {
    filter(developer_->enlarge, pyramid_[level], pyramid_[level - 1]);
  }

  gl::apply({});
  bind_window(viewport);
  developer_->grade.use();
  developer_->grade.set("bloom", 1);
  pyramid_[1].texture().bind(1);
  pyramid_[0].texture().bind(0);
  gl::draw_quad();
  ++tally.draw_calls;
}

}  // namespace myriad::render
