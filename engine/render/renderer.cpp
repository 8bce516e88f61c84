#include "engine/render/renderer.hpp"

#include <algorithm>
#include <optional>

#include "engine/render/context.hpp"
#include "engine/render/gl/timer.hpp"
#include "engine/render/gl/vertices.hpp"
#include "engine/render/passes/canvas.hpp"
#include "engine/render/passes/edge_pass.hpp"
#include "engine/render/passes/shadow_pass.hpp"
#include "engine/render/passes/sky_pass.hpp"
#include "engine/render/passes/sprite_pass.hpp"

namespace myriad::render {
namespace {

/// Depth is near_distance / distance, so it falls to 0 at infinity and there is no far plane.
constexpr float near_distance = 0.25F;
constexpr int reflection_unit = 1;
constexpr int shadow_unit = 2;

/// Keeps depth as it is instead of mapping -1..1 to 0..1, which would round away a float's precision near 0.
/// For a driver without the extension, make_scene_preset has the fragment shaders do the same.
void keep_depth_exact(bool exact) {
  if (GLAD_GL_ARB_clip_control) glClipControl(GL_LOWER_LEFT, exact ? GL_ZERO_TO_ONE : GL_NEGATIVE_ONE_TO_ONE);
}

Preset make_scene_preset(Preset preset) {
  preset.writes_fragment_depth = !GLAD_GL_ARB_clip_control;
  return preset;
}

}  // namespace

glm::ivec2 drawn_size(const Viewport& viewport, const Preset& preset) {
  // Every card can make a texture with this side.
  constexpr float longest_side = 8192;
  const glm::vec2 size = viewport.size;
  const float wanted = viewport.render_scale * std::min(static_cast<float>(preset.max_height) / size.y, 1.0F);
  const float max_pixel_count = static_cast<float>(get_render_target_budget()) / compute_target_bytes_per_pixel(preset);
  const float scale =
      std::min({wanted, longest_side / std::max(size.x, size.y), std::sqrt(max_pixel_count / (size.x * size.y))});
  return glm::max(glm::round(size * scale), 1.0F);
}

struct Renderer::Passes {
  Passes(const Sky& sky_to_bake, const Preset& chosen)
      : preset(make_scene_preset(chosen)),
        sky(sky_to_bake, preset),
        sprites(preset),
        canvas(chosen),
        hull_program("mesh.vert", "hull.frag", preset),
        stone_program("mesh.vert", "stone.frag", preset),
        block{.near_distance = near_distance,
              .sun_direction = sky_to_bake.sun.direction,
              .sun_colour = sky_to_bake.sun.colour,
              .fill = sky_to_bake.fill,
              .sky_light = sky.light()} {
    if (!preset.hdr) edges.emplace(chosen);
    if (preset.shadow_cascades > 0) shadows.emplace(chosen);
    for (const gl::Program* program : {&hull_program, &stone_program}) {
      program->use();
      program->set("reflection", reflection_unit);
      program->set("shadow_maps", shadow_unit);
    }
  }

  void upload_block(const Scene& scene, glm::ivec2 size) {
    block.to_view = glm::mat3x4{glm::mat3_cast(glm::conjugate(scene.camera.pose.orientation))};
    block.eye = scene.camera.pose.position;
    block.focal_length = 1.0F / scene.camera.tan_half_angle;
    block.half_size = glm::vec2{size} / 2.0F;
    block.haze_density = 1 / scene.haze_distance;
    block.sky_brightness = scene.sky_brightness;
    block.light_count = std::min(static_cast<int>(scene.lights.size()), preset.lights);
    block.lights.fill({.range = 1});
    for (int index = 0; index < block.light_count; ++index) {
      block.lights[index] = scene.lights[index];
      block.lights[index].position -= block.eye;
    }
    if (shadows) shadows->place_cascades(scene, block);
    gl::upload<FrameBlock>(GL_UNIFORM_BUFFER, block_buffer, {&block, 1}, GL_STREAM_DRAW);
    glBindBufferBase(GL_UNIFORM_BUFFER, gl::frame_block_binding, block_buffer);
  }

  void draw_scene(const Scene& scene, Tally& tally) {
    sky.reflection().bind(reflection_unit);
    if (shadows) shadows->maps().bind(shadow_unit);
    batches.load(scene.meshes);
    gl::apply({.depth = gl::Depth::write, .cull = true});
    hull_program.use();
    for (const Finish finish : {Finish::plain, Finish::plated}) {
      hull_program.set("plating", finish == Finish::plated ? 1.0F : 0.0F);
      batches.draw(finish, tally);
    }
    // After the hulls, which hide some of it, and before the stones, which fade into it.
    sky.draw(tally);
    sprites.draw_specks(scene, tally);
    gl::apply({.blend = gl::Blend::over, .depth = gl::Depth::write, .cull = true});
    stone_program.use();
    batches.draw(Finish::stone, tally);
    sprites.draw_effects(scene, tally);
  }

  Preset preset;
  SkyPass sky;
  SpritePass sprites;
  Canvas canvas;
  MeshBatches batches;
  gl::Program hull_program;
  gl::Program stone_program;
  std::optional<ShadowPass> shadows;
  std::optional<EdgePass> edges;
  FrameBlock block;
  gl::Buffer block_buffer;
  gl::GpuTimer timer;
};

Renderer::Renderer(const Sky& sky, const Preset& preset) : passes_(std::make_unique<Passes>(sky, preset)) {
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

// A deleted program lingers while it is in use, and Dear ImGui would try to go back to it.
Renderer::~Renderer() { glUseProgram(0); }

void Renderer::upload(const MeshLibrary& meshes) {
  check_allocation("the mesh buffers", [&] { passes_->batches.upload(meshes); });
}

Tally Renderer::draw(const Scene& scene, const Viewport& viewport) {
  Passes& passes = *passes_;
  const glm::ivec2 size = drawn_size(viewport, passes.preset);
  glEnable(GL_PROGRAM_POINT_SIZE);
  glEnable(GL_TEXTURE_CUBE_MAP_SEAMLESS);
  glDepthFunc(GL_GEQUAL);
  glClearDepth(0);
  passes.upload_block(scene, size);

  passes.canvas.set_size(size);

  // Drawing to the window is left out of the timing, since it may wait for the display.
  passes.timer.begin();
  Tally tally{.gpu_ms = passes.timer.get_latest_ms()};
  if (passes.shadows) passes.shadows->draw(scene, passes.block, passes.batches, tally);
  passes.canvas.begin();
  keep_depth_exact(true);
  passes.draw_scene(scene, tally);
  keep_depth_exact(false);
  passes.timer.end();
  passes.canvas.present(viewport, tally);
  if (passes.edges) passes.edges->draw(scene, passes.batches, passes.canvas.picture(), tally);
  return tally;
}

}  // namespace myriad::render
