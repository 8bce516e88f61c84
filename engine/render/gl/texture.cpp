#include "engine/render/gl/texture.hpp"

#include <format>

#include "engine/render/context.hpp"

namespace myriad::render::gl {
namespace {

constexpr int cube_faces = 6;

bool is_depth(GLenum format) { return format == GL_DEPTH_COMPONENT24 || format == GL_DEPTH_COMPONENT32F; }

}  // namespace

Texture::Texture(const TextureShape& shape) : shape_(shape) {
  check_allocation(std::format("a texture of {}×{} pixels", shape.size.x, shape.size.y), [&] { allocate(); });
}

void Texture::allocate() const {
  const TextureShape& shape = shape_;
  bind(0);
  const auto [width, height] = std::pair{shape.size.x, shape.size.y};
  if (shape.kind == GL_TEXTURE_2D_MULTISAMPLE) {
    glTexImage2DMultisample(shape.kind, shape.depth, shape.format, width, height, GL_TRUE);
    return;
  }
  const auto format = static_cast<GLint>(shape.format);
  const GLenum channels = is_depth(shape.format) ? GL_DEPTH_COMPONENT : GL_RGBA;
  const GLenum type = is_depth(shape.format) ? GL_FLOAT : GL_UNSIGNED_BYTE;
  if (shape.kind == GL_TEXTURE_2D_ARRAY) {
    glTexImage3D(shape.kind, 0, format, width, height, shape.depth, 0, channels, type, nullptr);
  } else if (shape.kind == GL_TEXTURE_CUBE_MAP) {
    for (int face = 0; face < cube_faces; ++face) {
      glTexImage2D(GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, 0, format, width, height, 0, channels, type, nullptr);
    }
  } else {
    glTexImage2D(shape.kind, 0, format, width, height, 0, channels, type, nullptr);
  }
  glTexParameteri(shape.kind, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  glTexParameteri(shape.kind, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(shape.kind, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

void Texture::bind(int unit) const {
  glActiveTexture(GL_TEXTURE0 + unit);
  glBindTexture(shape_.kind, name_);
}

void Texture::make_mipmaps() const {
  bind(0);
  check_allocation("mipmaps", [&] { glGenerateMipmap(shape_.kind); });
  glTexParameteri(shape_.kind, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
}

void Texture::attach(int layer) const {
  const GLenum point = is_depth(shape_.format) ? GL_DEPTH_ATTACHMENT : GL_COLOR_ATTACHMENT0;
  if (shape_.kind == GL_TEXTURE_2D_ARRAY) {
    glFramebufferTextureLayer(GL_FRAMEBUFFER, point, name_, 0, layer);
  } else {
    const GLenum image = shape_.kind == GL_TEXTURE_CUBE_MAP ? GL_TEXTURE_CUBE_MAP_POSITIVE_X + layer : shape_.kind;
    glFramebufferTexture2D(GL_FRAMEBUFFER, point, image, name_, 0);
  }
}

void check_framebuffer() {
  if (const GLenum status = glCheckFramebufferStatus(GL_FRAMEBUFFER); status != GL_FRAMEBUFFER_COMPLETE) {
    throw AllocationError(std::format("the graphics driver cannot draw into a framebuffer: status {:#06x}", status));
  }
}

Target::Target(const TextureShape& shape) : texture_(shape) {
  bind();
  if (is_depth(shape.format)) {
    glDrawBuffer(GL_NONE);
    glReadBuffer(GL_NONE);
  }
  check_framebuffer();
}

void Target::bind(int layer) const {
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
  texture_.attach(layer);
  glViewport(0, 0, texture_.shape().size.x, texture_.shape().size.y);
}

}  // namespace myriad::render::gl
