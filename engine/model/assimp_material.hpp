#pragma once

#include <assimp/scene.h>

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "engine/model/baking.hpp"
#include "engine/model/side_files.hpp"

namespace myriad::model {

enum class Format : std::uint8_t { gltf, fbx, other };

Format format_of(const aiScene& scene);

/// The defaults suit a mesh that has no material.
struct Material {
  aiColor4D colour{0.6F, 0.6F, 0.6F, 1};
  aiColor4D emission{0, 0, 0, 1};
  float metalness = 0;
  float roughness = 0.6F;
  bool two_sided = true;
  Textures textures;
  /// Of the base colour, which the other textures share.
  unsigned uv_set = 0;
  aiUVTransform uv_transform;
};

/// A scene's materials, and the images that they borrow.
class Materials {
 public:
  /// Without `files`, textures are left out. One that is missing or damaged is too, with a warning.
  Materials(const aiScene& scene, const SideFiles* files, std::vector<std::string>& warnings);

  const Material& operator[](std::size_t index) const { return materials_[index]; }

 private:
  Material read(const aiMaterial& source);
  const Image* image(const aiMaterial& source, aiTextureType type);

  const aiScene& scene_;
  const SideFiles* files_;
  std::vector<std::string>& warnings_;
  std::map<std::string, std::optional<Image>> images_;
  std::vector<Material> materials_;
};

}  // namespace myriad::model
