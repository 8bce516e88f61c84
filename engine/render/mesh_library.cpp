#include "engine/render/mesh_library.hpp"

namespace myriad::render {

MeshId MeshLibrary::add(const model::Mesh& mesh, Finish finish) {
  Entry entry{.first_index = static_cast<std::uint32_t>(geometry_.indices.size()),
              .index_count = static_cast<std::uint32_t>(mesh.indices.size()),
              .finish = finish};
  if (!mesh.vertices.empty()) entry.low = entry.high = mesh.vertices.front().position;
  const auto first_vertex = static_cast<std::uint32_t>(geometry_.vertices.size());
  for (const std::uint32_t index : mesh.indices) geometry_.indices.push_back(first_vertex + index);
  for (const model::Vertex& vertex : mesh.vertices) {
    geometry_.vertices.push_back(vertex);
    entry.low = glm::min(entry.low, vertex.position);
    entry.high = glm::max(entry.high, vertex.position);
  }
  entries_.push_back(entry);
  return static_cast<MeshId>(entries_.size() - 1);
}

MeshId MeshLibrary::join(MeshId first, MeshId last) {
  if (first == last) return first;
  Entry whole = entries_[first];
  for (MeshId part = first + 1; part <= last; ++part) {
    whole.index_count += entries_[part].index_count;
    whole.low = glm::min(whole.low, entries_[part].low);
    whole.high = glm::max(whole.high, entries_[part].high);
  }
  entries_.push_back(whole);
  return static_cast<MeshId>(entries_.size() - 1);
}

}  // namespace myriad::render
