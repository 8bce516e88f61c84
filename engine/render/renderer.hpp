#pragma once

#include <memory>

#include "engine/render/quality.hpp"
#include "engine/render/scene.hpp"
#include "engine/render/tally.hpp"

namespace myriad::render {

class MeshLibrary;
struct Sky;

/// The size in pixels at which a preset draws a viewport, within get_render_target_budget.
glm::ivec2 drawn_size(const Viewport& viewport, const Preset& preset);

/// Turns scenes into pictures. Any of its functions may throw an AllocationError.
class Renderer {
 public:
  /// Compiles the shaders and bakes the sky.
  Renderer(const Sky& sky, const Preset& preset);
  ~Renderer();

  /// The meshes that scenes may name from now on.
  void upload(const MeshLibrary& meshes);

  /// Fills the viewport of the window's framebuffer, and leaves that framebuffer bound.
  /// Call sort_for_drawing first.
  Tally draw(const Scene& scene, const Viewport& viewport);

 private:
  struct Passes;
  std::unique_ptr<Passes> passes_;
};

}  // namespace myriad::render
