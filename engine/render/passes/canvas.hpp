#pragma once

#include <optional>
#include <vector>

#include "engine/render/camera.hpp"
#include "engine/render/gl/program.hpp"
#include "engine/render/gl/state.hpp"
#include "engine/render/gl/texture.hpp"
#include "engine/render/tally.hpp"

namespace myriad::render {

/// Of all of a Canvas's targets together.
float compute_target_bytes_per_pixel(const Preset& preset);

/// What the scene is drawn on, and its way to the window: resolving the samples, bloom and tone mapping.
class Canvas {
 public:
  explicit Canvas(const Preset& preset);

  /// Makes the targets anew if `size` is another. Throws an AllocationError if that fails.
  void set_size(glm::ivec2 size);

  /// Binds it and clears its depth. The sky covers its colour.
  void begin() const;
  /// Leaves the window's framebuffer bound, with that viewport.
  void present(const Viewport& viewport, Tally& tally) const;

  const gl::Texture& picture() const { return colour_->texture(); }

 private:
  struct Developer {
    explicit Developer(const Preset& preset);
    gl::Program resolve;
    gl::Program shrink;
    gl::Program enlarge;
    gl::Program grade;
  };

  void develop(const Viewport& viewport, Tally& tally) const;

  Preset preset_;
  /// 0 until every target has been made.
  glm::ivec2 size_{0};
  gl::VertexArray vertex_array_;
  std::optional<Developer> developer_;
  std::optional<gl::Target> colour_;
  std::optional<gl::Texture> depth_;
  /// The resolved picture, then the bloom's levels, each half the size of the one before.
  std::vector<gl::Target> pyramid_;
};

}  // namespace myriad::render
