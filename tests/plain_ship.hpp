// A ship as a modder might make it: boxes with no special names. Whoever includes this links Assimp.
#pragma once

#include <assimp/scene.h>

#include <assimp/Exporter.hpp>
#include <assimp/Importer.hpp>
#include <filesystem>
#include <format>
#include <map>
#include <string>

#include "engine/core/error.hpp"
#include "engine/core/maths.hpp"

namespace myriad {

/// In OBJ, whose negative indices count back from the last vertex.
inline std::string obj_box(std::string_view name, const glm::vec3& half, const glm::vec3& centre = glm::vec3(0)) {
  std::string text = std::format("o {}\n", name);
  for (unsigned corner = 0; corner < 8; ++corner) {
    const glm::vec3 point = centre + half * (2.0F * glm::vec3(corner & 1U, (corner >> 1U) & 1U, corner >> 2U) - 1.0F);
    text += std::format("v {} {} {}\n", point.x, point.y, point.z);
  }
  return text + "f -8 -6 -5 -7\nf -4 -3 -1 -2\nf -8 -7 -3 -4\nf -6 -2 -1 -5\nf -8 -4 -2 -6\nf -7 -5 -1 -3\n";
}

/// Four units long, with its wing and two engines at the tail. `nose` is 1 for +Z, Blender's front, or -1.
inline std::string plain_ship(float nose = 1, float unit = 1, const glm::vec3& middle = glm::vec3(0)) {
  const auto box = [&](std::string_view name, const glm::vec3& half, const glm::vec3& centre) {
    return obj_box(name, unit * half, middle + unit * centre * glm::vec3{1, 1, nose});
  };
  return box("Fuselage", {0.06F, 0.06F, 1.9F}, {0, 0, 0.1F}) + box("Wing", {1.5F, 0.03F, 0.4F}, {0, 0, -1.2F}) +
         box("Engine", {0.2F, 0.2F, 0.6F}, {-0.8F, 0, -1.4F}) + box("Engine.001", {0.2F, 0.2F, 0.6F}, {0.8F, 0, -1.4F});
}

/// Writes the same model in the format of `to`'s extension: .glb, .gltf, .obj or .fbx.
inline void convert_model(const std::filesystem::path& from, const std::filesystem::path& to) {
  // Assimp 5.2 cannot read back its own binary FBX.
  const std::map<std::string, std::string> formats{
      {".glb", "glb2"}, {".gltf", "gltf2"}, {".obj", "obj"}, {".fbx", "fbxa"}};
  Assimp::Importer importer;
  Assimp::Exporter exporter;
  const aiScene* scene = importer.ReadFile(from.string(), 0);
  if (scene == nullptr ||
      exporter.Export(scene, formats.at(to.extension().string()), to.string()) != aiReturn_SUCCESS) {
    throw Error("{}{}", importer.GetErrorString(), exporter.GetErrorString());
  }
}

}  // namespace myriad
