#include "engine/render/passes/shadow_pass.hpp"

#include <algorithm>
#include <cmath>
#include <glm/ext/matrix_transform.hpp>

namespace myriad::render {
namespace {

/// The last cascade's half width, in metres.
constexpr float least_last_reach = 2000;
/// Below 1, the middle cascade reaches farther than an even ratio would have it.
constexpr float spacing = 0.7F;
/// How far ahead of the camera a cascade's centre lies, as a share of its half width.
constexpr float lead = 0.8F;
/// In half widths. Casters nearer the sun than this are flattened onto the box's lid.
constexpr float half_depth = 2;
/// Smaller casters are left out, in texels.
constexpr float least_radius = 3;

}  // namespace

ShadowPass::ShadowPass(const Preset& preset)
    : program_("shadow.vert", "shadow.frag", preset),
      maps_({.size = glm::ivec2{preset.shadow_size},
             .format = GL_DEPTH_COMPONENT24,
             .kind = GL_TEXTURE_2D_ARRAY,
             .depth = preset.shadow_cascades}) {
  maps().bind(0);
  glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
  glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_COMPARE_FUNC, GL_GEQUAL);
}

void ShadowPass::place_cascades(const Scene& scene, FrameBlock& block) const {
  const gl::TextureShape& shape = maps().shape();
  const glm::mat3 to_sun = glm::mat3_cast(glm::quat(block.sun_direction, glm::vec3{0, 0, 1}));
  const float first = scene.shadow_focus.radius;
  const float last = std::max(least_last_reach, 2 * first);
  for (int cascade = 0; cascade < shape.depth; ++cascade) {
    const float share = std::pow(static_cast<float>(cascade) / static_cast<float>(shape.depth - 1), spacing);
    const float reach = first * std::pow(last / first, share);
    const float ahead = cascade == 0 ? scene.shadow_focus.distance : lead * reach;
    // Moving by whole texels keeps the edges of shadows from crawling.
    const float texel = 2 * reach / static_cast<float>(shape.size.x);
    const glm::vec3 centre = to_sun * (block.eye + forward_of(scene.camera.pose.orientation) * ahead);
    const glm::vec3 offset = to_sun * block.eye - glm::round(centre / texel) * texel;
    const glm::mat4 fit = glm::scale(glm::mat4{1}, glm::vec3{1, 1, 1 / half_depth} / reach);
    block.to_shadow[cascade] = glm::translate(fit, offset) * glm::mat4{to_sun};
  }
}

void ShadowPass::draw(const Scene& scene, const FrameBlock& block, MeshBatches& batches, Tally& tally) {
  const gl::TextureShape& shape = maps().shape();
  program_.use();
  gl::apply({.depth = gl::Depth::write});
  glEnable(GL_DEPTH_CLAMP);
  for (int cascade = 0; cascade < shape.depth; ++cascade) {
    const glm::mat4& to_shadow = block.to_shadow[cascade];
    const float per_metre = glm::length(glm::vec3{to_shadow[0].x, to_shadow[1].x, to_shadow[2].x});
    casters_.clear();
    for (const MeshDraw& caster : scene.casters) {
      const Box box = batches.box_of(caster);
      const glm::vec4 centre = to_shadow * glm::vec4{box.pose.position - block.eye, 1};
      const float radius = glm::length(box.half_extents) * per_metre;
      const bool inside = std::max({std::abs(centre.x), std::abs(centre.y), -centre.z}) < 1 + radius;
      if (inside && radius * static_cast<float>(shape.size.x) > 2 * least_radius) casters_.push_back(caster);
    }
    maps_.bind(cascade);
    glClear(GL_DEPTH_BUFFER_BIT);
    program_.set("cascade", cascade);
    batches.load(casters_);
    for (const Finish finish : {Finish::plain, Finish::plated, Finish::stone}) batches.draw(finish, tally);
  }
  glDisable(GL_DEPTH_CLAMP);
}

}  // namespace myriad::render
