#pragma once

#include <glm/vec2.hpp>

#include "engine/render/gl/object.hpp"

namespace myriad::render::gl {

struct TextureShape {
  glm::ivec2 size{1};
  GLenum format = GL_RGBA8;
  /// GL_TEXTURE_2D, GL_TEXTURE_2D_MULTISAMPLE, GL_TEXTURE_2D_ARRAY or GL_TEXTURE_CUBE_MAP.
  GLenum kind = GL_TEXTURE_2D;
  /// Samples of a multisampled texture, or layers of an array.
  int depth = 1;
};

/// Filtered linearly and clamped at its edges. Throws an AllocationError if the driver cannot make it.
class Texture {
 public:
  explicit Texture(const TextureShape& shape);

  const TextureShape& shape() const { return shape_; }
  void bind(int unit) const;
  void make_mipmaps() const;
  /// To the bound framebuffer. `layer` picks a cube's face or an array's layer.
  void attach(int layer = 0) const;

 private:
  void allocate() const;

  TextureShape shape_;
  TextureName name_;
};

/// Throws an AllocationError unless the bound framebuffer is complete.
void check_framebuffer();

/// A texture and the framebuffer that draws into it.
class Target {
 public:
  explicit Target(const TextureShape& shape);

  const Texture& texture() const { return texture_; }
  /// Also sets the viewport.
  void bind(int layer = 0) const;

 private:
  Texture texture_;
  Framebuffer framebuffer_;
};

}  // namespace myriad::render::gl
