#pragma once

#include <assimp/mesh.h>

#include <glm/mat4x4.hpp>

#include "engine/model/assimp_material.hpp"

namespace myriad::model {

/// Appends a mesh of triangles with normals, moved by `transform` and with its material folded into the vertices.
/// If that has textures, `mappings` is made as long as the vertices. Throws an Error if one lies beyond max_radius.
void append_mesh(Mesh& mesh, std::vector<Mapping>& mappings, const aiMesh& source, const Material& material,
                 const glm::mat4& transform);

}  // namespace myriad::model
