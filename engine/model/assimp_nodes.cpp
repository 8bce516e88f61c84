#include "engine/model/assimp_nodes.hpp"

#include <assimp/commonMetaData.h>

#include <algorithm>
#include <format>
#include <glm/gtc/type_ptr.hpp>
#include <map>
#include <sstream>

#include "engine/core/error.hpp"
#include "engine/core/text.hpp"
#include "engine/model/assimp_mesh.hpp"
#include "engine/model/import.hpp"

namespace myriad::model {
namespace {

constexpr std::string_view default_part = "body";

/// What a node passes on to its children.
struct Scope {
  glm::mat4 transform{1};
  std::optional<std::size_t> part;
  std::size_t level = 0;
  bool wrecked = false;
  bool collision = false;
};

std::vector<std::string> words_of(const aiNode& node) {
  std::vector<std::string> words;
  std::istringstream name(lower_case(node.mName.C_Str()));
  for (std::string word; std::getline(name, word, '.');) words.push_back(word);
  return words;
}

/// An FBX file is in centimetres unless it says otherwise, and names its own axes.
glm::mat4 frame_of_fbx(const aiMetadata& settings) {
  float centimetres = 1;
  settings.Get("UnitScaleFactor", centimetres);
  glm::mat3 frame(0);
  for (int row = 0; row < 3; ++row) {
    const std::string key = std::array{"CoordAxis", "UpAxis", "FrontAxis"}[row];
    int axis = row;
    int sign = 1;
    settings.Get(key, axis);
    settings.Get(key + "Sign", sign);
    frame[std::clamp(axis, 0, 2)][row] = (sign < 0 ? -centimetres : centimetres) / 100;
  }
  return glm::mat4(frame);
}

/// In Blender's FBX files each object keeps Z for its own up.
bool has_upright_z(const aiScene& scene) {
  aiString generator;
  return format_of(scene) == Format::fbx && scene.mMetaData->Get(AI_METADATA_SOURCE_GENERATOR, generator) &&
         std::string_view(generator.C_Str()).starts_with("Blender");
}

class NodeReader {
 public:
  NodeReader(const aiScene& scene, const Materials& materials) : scene_(scene), materials_(materials) {}

  SortedNodes read() {
    visit(*scene_.mRootNode, {});
    std::vector<MappedMesh> mapped;
    for (auto& [place, mappings] : mappings_) {
      if (mappings.empty()) continue;
      const auto [level, part, wrecked] = place;
      mappings.resize(mesh_at(place).vertices.size());
      mapped.push_back({part, wrecked, level, std::move(mappings)});
    }
    return {std::move(model_), std::move(mapped)};
  }

 private:
  /// A level, a part, and whether it is wrecked.
  using Place = std::tuple<std::size_t, std::size_t, bool>;

  Mesh& mesh_at(const Place& place) {
    const auto [level, part, wrecked] = place;
    return (wrecked ? model_.parts[part].wrecked : model_.parts[part].intact)[level];
  }

  void visit(const aiNode& node, Scope scope) {
    const bool fbx_root = &node == scene_.mRootNode && format_of(scene_) == Format::fbx;
    scope.transform *=
        fbx_root ? frame_of_fbx(*scene_.mMetaData) : glm::transpose(glm::make_mat4(&node.mTransformation.a1));
    const std::vector<std::string> words = words_of(node);
    const bool is_part = words.size() > 1 && words[0] == "part";
    if (is_part) scope.part = part_named(words[1], scope.part);
    for (const std::string& word : words) {
      scope.wrecked |= word == "wrecked";
      scope.collision |= word == "collision";
      for (std::size_t level = 0; level < level_count; ++level) {
        if (word == std::format("lod{}", level)) scope.level = level;
      }
    }

    try {
      if (node.mNumMeshes > 0) {
        add_meshes(node, scope);
      } else if (node.mNumChildren == 0 && !is_part && !words.empty()) {
        add_hardpoint(words[0], scope);
      }
    } catch (const Error& error) {
      throw Error("node '{}': {}", node.mName.C_Str(), error.what());
    }
    for (const aiNode* child : std::span(node.mChildren, node.mNumChildren)) visit(*child, scope);
  }

  std::size_t part_named(std::string_view name, std::optional<std::size_t> parent) {
    const auto index =
        static_cast<std::size_t>(std::ranges::find(model_.parts, name, &Part::name) - model_.parts.begin());
    if (index == max_parts) throw Error("it has over {} parts", max_parts);
    if (index == model_.parts.size()) model_.parts.push_back({.name = std::string(name), .parent = parent});
    return index;
  }

  void add_meshes(const aiNode& node, const Scope& scope) {
    const std::size_t part = scope.part ? *scope.part : part_named(default_part, {});
    const Place place{scope.level, part, scope.wrecked};
    Mesh hull;
    std::vector<Mapping> unused;
    for (const unsigned index : std::span(node.mMeshes, node.mNumMeshes)) {
      const aiMesh& source = *scene_.mMeshes[index];
      triangles_ += source.mNumFaces;
      if (triangles_ > max_triangles) throw Error("the model has over {} triangles", max_triangles);
      append_mesh(scope.collision ? hull : mesh_at(place), scope.collision ? unused : mappings_[place], source,
                  materials_[source.mMaterialIndex], scope.transform);
    }
    if (!scope.collision) return;
    if (++hulls_ > max_hulls) throw Error("the model has over {} collision nodes", max_hulls);
    model_.parts[part].hulls.push_back(fit_hull(positions_of(hull), max_hull_vertices));
  }

  void add_hardpoint(const std::string& name, const Scope& scope) {
    if (model_.hardpoints.size() == max_hardpoints) throw Error("the model has over {} empty nodes", max_hardpoints);
    const bool upright_z = has_upright_z(scene_);
    const glm::vec3 position(scope.transform[3]);
    const glm::vec3 up(scope.transform[upright_z ? 2 : 1]);
    const glm::vec3 back(upright_z ? -scope.transform[1] : scope.transform[2]);
    const float radius = glm::length(glm::vec3(scope.transform[0]));
    if (!(glm::length(position) <= max_radius && radius + glm::length(up) + glm::length(back) <= max_radius))
      throw Error("its transform is out of range");
    // From two axes alone, so that a mirrored hardpoint is still a rotation.
    const glm::vec3 z = direction_or(back, {0, 0, 1});
    const glm::vec3 x = direction_or(glm::cross(up, z), {1, 0, 0});
    const glm::quat orientation = glm::normalize(glm::quat_cast(glm::mat3(x, glm::cross(z, x), z)));
    model_.hardpoints.push_back({name, {position, orientation}, radius, scope.part.value_or(0)});
  }

  const aiScene& scene_;
  const Materials& materials_;
  Model model_;
  std::map<Place, std::vector<Mapping>, std::greater<>> mappings_;
  std::size_t hulls_ = 0;
  std::size_t triangles_ = 0;
};

}  // namespace

SortedNodes read_nodes(const aiScene& scene, const Materials& materials) { return NodeReader(scene, materials).read(); }

}  // namespace myriad::model
