#include "engine/render/passes/edge_pass.hpp"

#include <algorithm>
#include <bitset>

#include "engine/render/gl/vertices.hpp"

namespace myriad::render {
namespace {

constexpr glm::ivec2 grid{80, 45};
constexpr std::size_t tile_count = std::size_t{grid.x} * grid.y;
constexpr std::size_t most_tiles = tile_count / 5;
/// Its radius over its distance: a smaller mesh has no edge long enough to show steps.
constexpr float least_size = 0.012F;

}  // namespace

EdgePass::EdgePass(const Preset& preset) : program_("edge.vert", "edge.frag", preset) {}

void EdgePass::find_patches(const Scene& scene, const MeshBatches& batches) {
  patches_.clear();
  for (const MeshDraw& draw : scene.meshes) {
    const Box box = batches.box_of(draw);
    const float distance = glm::distance(box.pose.position, scene.camera.pose.position);
    if (glm::length(box.half_extents) < least_size * distance) continue;
    glm::vec2 low{1};
    glm::vec2 high{0};
    for (int corner = 0; corner < 8; ++corner) {
      const glm::vec3 signs = glm::vec3{corner % 2, corner / 2 % 2, corner / 4} * 2.0F - 1.0F;
      const std::optional<glm::vec2> place = project(scene.camera, to_world(box.pose, signs * box.half_extents));
      low = glm::min(low, place.value_or(glm::vec2{0}));
      high = glm::max(high, place.value_or(glm::vec2{1}));
    }
    const auto in_tiles = [](const glm::vec2& place) { return glm::clamp(place, 0.0F, 1.0F) * glm::vec2{grid}; };
    patches_.push_back({glm::ivec2{in_tiles(low)}, glm::ivec2{glm::ceil(in_tiles(high))}, distance});
  }
  std::ranges::sort(patches_, {}, &Patch::distance);
}

void EdgePass::choose_tiles() {
  std::bitset<tile_count> chosen;
  for (const Patch& patch : patches_) {
    std::bitset<tile_count> with_patch = chosen;
    for (int y = patch.first.y; y < patch.end.y; ++y) {
      for (int x = patch.first.x; x < patch.end.x; ++x) with_patch[y * grid.x + x] = true;
    }
    if (with_patch.count() <= most_tiles) chosen = with_patch;
  }

  runs_.clear();
  for (int y = 0; y < grid.y; ++y) {
    for (int x = 0; x < grid.x; ++x) {
      const int first = x;
      while (x < grid.x && chosen[y * grid.x + x]) ++x;
      if (x > first) runs_.push_back(glm::vec4{first, y, x, y + 1} / glm::vec4{grid, grid});
    }
  }
}

void EdgePass::draw(const Scene& scene, const MeshBatches& batches, const gl::Texture& picture, Tally& tally) {
  find_patches(scene, batches);
  choose_tiles();
  if (runs_.empty()) return;
  program_.use();
  picture.bind(0);
  gl::apply({});
  glBindVertexArray(vertex_array_);
  gl::upload<glm::vec4>(GL_ARRAY_BUFFER, buffer_, runs_, GL_STREAM_DRAW);
  gl::point_vectors<glm::vec4>(0, 0, 1);
  glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(runs_.size()));
  ++tally.draw_calls;
}

}  // namespace myriad::render
