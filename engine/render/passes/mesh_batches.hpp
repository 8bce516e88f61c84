#pragma once

#include <span>
#include <vector>

#include "engine/render/gl/object.hpp"
#include "engine/render/gl/state.hpp"
#include "engine/render/mesh_library.hpp"
#include "engine/render/tally.hpp"

namespace myriad::render {

struct Box {
  Pose pose;
  glm::vec3 half_extents{0};
};

/// Holds the meshes on the GPU, and draws all instances of each with one call.
class MeshBatches {
 public:
  void upload(const MeshLibrary& library);

  /// In the world, and not stretched.
  Box box_of(const MeshDraw& draw) const;

  /// Groups the draws by mesh, keeping their order within each, and uploads them.
  void load(std::span<const MeshDraw> draws);
  /// With the program in use. Meshes that were added later come first.
  void draw(Finish finish, Tally& tally) const;

 private:
  std::vector<MeshLibrary::Entry> entries_;
  gl::VertexArray vertex_array_;
  gl::Buffer vertices_;
  gl::Buffer indices_;
  gl::Buffer instances_;
  std::vector<MeshInstance> grouped_;
  /// Mesh m's instances run from starts_[m] to starts_[m + 1].
  std::vector<std::uint32_t> starts_;
};

}  // namespace myriad::render
