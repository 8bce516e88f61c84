#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/model/mesh.hpp"
#include "engine/render/scene.hpp"

namespace myriad::render {

/// What the shader adds to a mesh's own material. `plated` gets seams and plates; `stone` gets relief, and can fade.
enum class Finish : std::uint8_t { plain, plated, stone };

/// All meshes in one pair of arrays, so that the renderer never changes buffers.
class MeshLibrary {
 public:
  struct Entry {
    std::uint32_t first_index = 0;
    std::uint32_t index_count = 0;
    Finish finish = Finish::plain;
    /// The corners of the box that holds it.
    glm::vec3 low{0};
    glm::vec3 high{0};
  };

  MeshId add(const model::Mesh& mesh, Finish finish);
  /// One mesh that draws those from `first` to `last`, which were added one after another. It takes no more memory.
  MeshId join(MeshId first, MeshId last);

  std::span<const Entry> entries() const { return entries_; }
  const model::Mesh& geometry() const { return geometry_; }

 private:
  std::vector<Entry> entries_;
  model::Mesh geometry_;
};

}  // namespace myriad::render
