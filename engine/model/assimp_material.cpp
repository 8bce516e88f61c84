#include "engine/model/assimp_material.hpp"

#include <assimp/commonMetaData.h>

#include <algorithm>
#include <format>
#include <span>

#include "engine/core/error.hpp"
#include "engine/core/files.hpp"

namespace myriad::model {
namespace {

/// Blender writes an OBJ's specular exponent as this times the square of the smoothness.
constexpr float smoothest_exponent = 1000;

void read_finish(const aiMaterial& source, Format format, Material& material) {
  if (format == Format::fbx) source.Get(AI_MATKEY_REFLECTIVITY, material.metalness);
  source.Get(AI_MATKEY_METALLIC_FACTOR, material.metalness);
  source.Get(AI_MATKEY_ROUGHNESS_FACTOR, material.roughness);
  float exponent = 0;
  source.Get(AI_MATKEY_SHININESS, exponent);
  if (format == Format::other && exponent > 0) material.roughness = 1 - std::sqrt(exponent / smoothest_exponent);
}

}  // namespace

Format format_of(const aiScene& scene) {
  aiString importer;
  if (scene.mMetaData != nullptr) scene.mMetaData->Get(AI_METADATA_SOURCE_FORMAT, importer);
  const std::string_view name = importer.C_Str();
  if (name.starts_with("glTF")) return Format::gltf;
  return name.find("FBX") != std::string_view::npos ? Format::fbx : Format::other;
}

Materials::Materials(const aiScene& scene, const SideFiles* files, std::vector<std::string>& warnings)
    : scene_(scene), files_(files), warnings_(warnings) {
  for (const aiMaterial* source : std::span(scene.mMaterials, scene.mNumMaterials)) materials_.push_back(read(*source));
  // Assimp ends a glTF file's list with one for meshes that have none. It is rough metal, which shows almost black.
  if (format_of(scene) == Format::gltf && !materials_.empty()) materials_.back() = {};
}

Material Materials::read(const aiMaterial& source) {
  const Format format = format_of(scene_);
  Material material{.textures = {image(source, aiTextureType_DIFFUSE), image(source, aiTextureType_EMISSIVE)}};
  source.Get(AI_MATKEY_COLOR_DIFFUSE, material.colour);
  source.Get(AI_MATKEY_COLOR_EMISSIVE, material.emission);
  source.Get(AI_MATKEY_UVWSRC_DIFFUSE(0), material.uv_set);
  source.Get(AI_MATKEY_UVTRANSFORM_DIFFUSE(0), material.uv_transform);
  read_finish(source, format, material);
  if (format == Format::gltf) {
    source.Get(AI_MATKEY_TWOSIDED, material.two_sided);
    material.textures.finish = image(source, aiTextureType_METALNESS);
  } else {
    // Only in glTF does a texture scale the colour. Elsewhere it takes its place.
    if (material.textures.colour) material.colour = aiColor4D(1);
    if (material.textures.emission) material.emission = aiColor4D(1);
  }
  // Without its mask the whole surface would glow.
  if (source.GetTextureCount(aiTextureType_EMISSIVE) > 0 && !material.textures.emission)
    material.emission = aiColor4D(0);
  return material;
}

const Image* Materials::image(const aiMaterial& source, aiTextureType type) {
  aiString name;
  if (files_ == nullptr || source.GetTexture(type, 0, &name) != aiReturn_SUCCESS || name.length == 0) return nullptr;
  auto [entry, is_new] = images_.try_emplace(name.C_Str());
  std::optional<Image>& image = entry->second;
  if (is_new) {
    const aiTexture* packed = scene_.GetEmbeddedTexture(name.C_Str());
    const auto file = packed == nullptr ? files_->find_texture(name.C_Str()) : std::nullopt;
    try {
      if (packed == nullptr && !file) throw Error("it is missing");
      // A packed file has no height, and its length for a width.
      image.emplace(file ? read_file(*file)
                         : std::string(reinterpret_cast<const char*>(packed->pcData), packed->mWidth));
    } catch (const Error& error) {
      warnings_.push_back(std::format("the texture '{}' is left out: {}", name.C_Str(), error.what()));
    }
  }
  return image ? &*image : nullptr;
}

}  // namespace myriad::model
