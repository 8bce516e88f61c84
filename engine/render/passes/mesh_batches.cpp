#include "engine/render/passes/mesh_batches.hpp"

#include <numeric>

#include "engine/render/gl/vertices.hpp"

namespace myriad::render {
namespace {

constexpr GLuint first_instance_attribute = 5;
static_assert(offsetof(glm::quat, x) == 0, "The shaders read a quaternion as x, y, z, w");

}  // namespace

void MeshBatches::upload(const MeshLibrary& library) {
  using model::Vertex;
  entries_.assign(library.entries().begin(), library.entries().end());
  glBindVertexArray(vertex_array_);
  gl::upload<std::uint32_t>(GL_ELEMENT_ARRAY_BUFFER, indices_, library.geometry().indices, GL_STATIC_DRAW);
  gl::upload<Vertex>(GL_ARRAY_BUFFER, vertices_, library.geometry().vertices, GL_STATIC_DRAW);
  gl::point_attribute(0, 3, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, position), 0);
  gl::point_attribute(1, 3, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, normal), 0);
  gl::point_attribute(2, 4, GL_UNSIGNED_BYTE, sizeof(Vertex), offsetof(Vertex, colour), 0);
  gl::point_attribute(3, 4, GL_UNSIGNED_BYTE, sizeof(Vertex), offsetof(Vertex, emission), 0);
  gl::point_attribute(4, 4, GL_UNSIGNED_BYTE, sizeof(Vertex), offsetof(Vertex, roughness), 0);
}

Box MeshBatches::box_of(const MeshDraw& draw) const {
  const MeshLibrary::Entry& entry = entries_[draw.mesh];
  const MeshInstance& instance = draw.instance;
  const float half_scale = instance.scale / 2;
  return {{instance.position + instance.orientation * (entry.low + entry.high) * half_scale, instance.orientation},
          (entry.high - entry.low) * half_scale};
}

void MeshBatches::load(std::span<const MeshDraw> draws) {
  // A counting sort. The counts sit two places up, so that placing the draws moves each start to where it belongs.
  starts_.assign(entries_.size() + 2, 0);
  for (const MeshDraw& draw : draws) ++starts_[draw.mesh + 2];
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  grouped_.resize(draws.size());
  for (const MeshDraw& draw : draws) grouped_[starts_[draw.mesh + 1]++] = draw.instance;
  gl::upload<MeshInstance>(GL_ARRAY_BUFFER, instances_, grouped_, GL_STREAM_DRAW);
}

void MeshBatches::draw(Finish finish, Tally& tally) const {
  glBindVertexArray(vertex_array_);
  glBindBuffer(GL_ARRAY_BUFFER, instances_);
  for (std::size_t mesh = entries_.size(); mesh-- > 0;) {
    const MeshLibrary::Entry& entry = entries_[mesh];
    const std::size_t count = starts_[mesh + 1] - starts_[mesh];
    if (count == 0 || entry.finish != finish) continue;
    // OpenGL 3.3 has no base instance, so the attributes move instead.
    gl::point_vectors<MeshInstance>(first_instance_attribute, starts_[mesh], 1);
    glDrawElementsInstanced(GL_TRIANGLES, static_cast<GLsizei>(entry.index_count), GL_UNSIGNED_INT,
                            gl::buffer_offset(entry.first_index * sizeof(std::uint32_t)), static_cast<GLsizei>(count));
    ++tally.draw_calls;
    tally.triangles += count * entry.index_count / 3;
  }
}

}  // namespace myriad::render
