#include "engine/model/assimp_mesh.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "engine/core/error.hpp"
#include "engine/model/import.hpp"

namespace myriad::model {
namespace {

/// A closed surface holds more than this share of a cube of its area.
constexpr float least_fullness = 0.002F;
constexpr float largest_uv = 1e4F;

std::uint8_t to_byte(float share) {
  return share > 0 ? static_cast<std::uint8_t>(std::lround(std::min(share, 1.0F) * 255)) : 0;
}

glm::u8vec3 square_roots(const aiColor4D& linear) {
  return {to_byte(std::sqrt(linear.r)), to_byte(std::sqrt(linear.g)), to_byte(std::sqrt(linear.b))};
}

glm::vec3 to_glm(const aiVector3D& v) { return {v.x, v.y, v.z}; }

aiColor4D vertex_colour(const aiMesh& mesh, unsigned set, unsigned vertex) {
  return mesh.HasVertexColors(set) ? mesh.mColors[set][vertex] : aiColor4D(1);
}

/// Assimp leaves alpha at 0 for colours that have only three components.
bool has_vertex_alpha(const aiMesh& mesh) {
  return mesh.HasVertexColors(0) && std::ranges::any_of(std::span(mesh.mColors[0], mesh.mNumVertices),
                                                        [](const aiColor4D& colour) { return colour.a > 0; });
}

void add_mappings(std::vector<Mapping>& mappings, std::size_t first, const aiMesh& source, const Material& material) {
  const auto& [colour, emission, finish] = material.textures;
  if ((!colour && !emission && !finish) || !source.HasTextureCoords(material.uv_set)) return;
  const aiUVTransform& transform = material.uv_transform;
  mappings.resize(first);
  for (const aiVector3D& given : std::span(source.mTextureCoords[material.uv_set], source.mNumVertices)) {
    const glm::vec2 uv{given.x * transform.mScaling.x + transform.mTranslation.x,
                       given.y * transform.mScaling.y + transform.mTranslation.y};
    mappings.push_back({material.textures, glm::length(uv) < largest_uv ? uv : glm::vec2(0)});
  }
}

/// Whether the triangles from `first` on are an open sheet or inside out, so that their backs would be seen.
bool shows_its_back(const Mesh& mesh, std::size_t first) {
  const glm::vec3 origin = mesh.vertices.back().position;
  glm::vec3 facing{0};
  float area = 0;
  float volume = 0;
  for (; first < mesh.indices.size(); first += 3) {
    const auto at = [&](std::size_t corner) { return mesh.vertices[mesh.indices[first + corner]].position - origin; };
    const glm::vec3 normal = glm::cross(at(1) - at(0), at(2) - at(0)) / 2.0F;
    facing += normal;
    area += glm::length(normal);
    volume += glm::dot(at(0), normal) / 3;
  }
  return glm::length(facing) > area / 2 || volume < least_fullness * area * std::sqrt(area);
}

/// `back` turns the surface inside out.
void append_side(Mesh& mesh, const aiMesh& source, const Material& material, const glm::mat4& transform, bool back) {
  const glm::mat3 normal_transform = glm::transpose(glm::inverse(glm::mat3(transform))) * (back ? -1.0F : 1.0F);
  const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
  const bool has_occlusion = has_vertex_alpha(source);
  for (unsigned index = 0; index < source.mNumVertices; ++index) {
    const glm::vec3 position(transform * glm::vec4(to_glm(source.mVertices[index]), 1));
    if (!(glm::length(position) <= max_radius)) {
      throw Error("a vertex is not a number or lies over {:.0f} m from the origin", max_radius);
    }
    const aiColor4D tint = vertex_colour(source, 0, index);
    mesh.vertices.push_back({.position = position,
                             .normal = direction_or(normal_transform * to_glm(source.mNormals[index]), {0, 1, 0}),
                             .colour = square_roots(material.colour * tint),
                             .openness = to_byte(has_occlusion ? tint.a : 1),
                             .emission = square_roots(material.emission * vertex_colour(source, 1, index)),
                             .metalness = to_byte(material.metalness),
                             .roughness = to_byte(material.roughness)});
  }

  const bool mirrored = (glm::determinant(glm::mat3(transform)) < 0) != back;
  for (const aiFace& face : std::span(source.mFaces, source.mNumFaces)) {
    mesh.indices.push_back(first + face.mIndices[0]);
    mesh.indices.push_back(first + face.mIndices[mirrored ? 2 : 1]);
    mesh.indices.push_back(first + face.mIndices[mirrored ? 1 : 2]);
  }
}

}  // namespace

void append_mesh(Mesh& mesh, std::vector<Mapping>& mappings, const aiMesh& source, const Material& material,
                 const glm::mat4& transform) {
  const std::size_t first_index = mesh.indices.size();
  for (const bool back : {false, true}) {
    if (back && !(material.two_sided && shows_its_back(mesh, first_index))) return;
    add_mappings(mappings, mesh.vertices.size(), source, material);
    append_side(mesh, source, material, transform, back);
  }
}

}  // namespace myriad::model
