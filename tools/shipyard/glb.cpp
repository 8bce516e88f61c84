#include "tools/shipyard/glb.hpp"

#include <assimp/scene.h>

#include <algorithm>
#include <assimp/Exporter.hpp>
#include <format>
#include <map>
#include <span>

#include "engine/core/error.hpp"
#include "tools/shipyard/batches.hpp"

namespace myriad::shipyard {
namespace {

/// Assimp's structures own plain arrays, which they delete.
template <class Range, class Convert>
auto* new_array(const Range& range, const Convert& convert) {
  auto* array = new decltype(convert(range.front()))[range.size()];
  std::ranges::transform(range, array, convert);
  return array;
}

aiVector3D to_assimp(const glm::vec3& v) { return {v.x, v.y, v.z}; }

bool emits(const Batch& batch) { return batch.peak_emission != glm::vec3(0); }

aiMaterial* new_material(const Batch& batch) {
  auto* material = new aiMaterial;
  const glm::vec3 share = batch.peak_emission / model::max_emission;
  const aiColor4D emission(share.r, share.g, share.b, 1);
  material->AddProperty(&emission, 1, AI_MATKEY_COLOR_EMISSIVE);
  material->AddProperty(&batch.metalness, 1, AI_MATKEY_METALLIC_FACTOR);
  material->AddProperty(&batch.roughness, 1, AI_MATKEY_ROUGHNESS_FACTOR);
  return material;
}

/// Assimp 5.2's exporter joins vertices that differ in colour alone, which smears every painted edge. A nudge to the
/// normal, far too small to see, keeps them apart.
void keep_apart(Batch& batch) {
  std::map<std::array<float, 6>, float> nudges;
  for (auto& [position, normal, colour, emission] : batch.vertices) {
    normal.x += 1e-4F * nudges[{position.x, position.y, position.z, normal.x, normal.y, normal.z}]++;
  }
}

aiMesh* new_mesh(const Batch& batch) {
  using Vertex = Batch::Vertex;
  auto* mesh = new aiMesh;
  mesh->mPrimitiveTypes = aiPrimitiveType_TRIANGLE;
  mesh->mNumVertices = static_cast<unsigned>(batch.vertices.size());
  mesh->mVertices = new_array(batch.vertices, [](const Vertex& vertex) { return to_assimp(vertex.position); });
  mesh->mNormals = new_array(batch.vertices, [](const Vertex& vertex) { return to_assimp(vertex.normal); });
  mesh->mColors[0] = new_array(batch.vertices, [](const Vertex& vertex) {
    return aiColor4D(vertex.colour.r, vertex.colour.g, vertex.colour.b, vertex.colour.a);
  });
  if (emits(batch)) {
    mesh->mColors[1] = new_array(batch.vertices, [&](const Vertex& vertex) {
      const glm::vec3 share = vertex.emission / glm::max(batch.peak_emission, 1e-6F);
      return aiColor4D(share.r, share.g, share.b, 1);
    });
  }
  mesh->mNumFaces = static_cast<unsigned>(batch.indices.size() / 3);
  mesh->mFaces = new aiFace[mesh->mNumFaces];
  for (std::size_t face = 0; face < mesh->mNumFaces; ++face) {
    mesh->mFaces[face].mNumIndices = 3;
    mesh->mFaces[face].mIndices =
        new_array(std::span(batch.indices).subspan(face * 3, 3), [](unsigned i) { return i; });
  }
  return mesh;
}

Batch batch_of(const model::ConvexHull& hull) {
  Batch batch{.roughness = 1, .indices = hull.triangles};
  for (const glm::vec3& point : hull.vertices) batch.vertices.push_back({point, direction_or(point, up), glm::vec4(1)});
  return batch;
}

class SceneWriter {
 public:
  explicit SceneWriter(const Product& product) : product_(product) {
    scene_.mRootNode = new aiNode("model");
    add_parts(*scene_.mRootNode, {});
    scene_.mNumMeshes = scene_.mNumMaterials = static_cast<unsigned>(batches_.size());
    scene_.mMeshes = new_array(batches_, new_mesh);
    scene_.mMaterials = new_array(batches_, new_material);
    for (unsigned index = 0; index < scene_.mNumMeshes; ++index) scene_.mMeshes[index]->mMaterialIndex = index;
  }

  const aiScene& scene() const { return scene_; }

 private:
  struct NamedMesh {
    std::string name;
    unsigned index;
  };

  static aiNode& add_node(aiNode& parent, const std::string& name) {
    auto* node = new aiNode(name);
    parent.addChildren(1, &node);
    return *node;
  }

  std::string numbered(const std::string& kind) { return std::format("{}_{}", kind, counts_[kind]++); }

  void store(std::vector<NamedMesh>& meshes, const std::string& name, Batch batch) {
    meshes.push_back({name, static_cast<unsigned>(batches_.size())});
    keep_apart(batches_.emplace_back(std::move(batch)));
  }

  /// One mesh a node: the exporter merges a node's meshes, which goes wrong for meshes that nodes share.
  void add_meshes(aiNode& part, const std::vector<NamedMesh>& meshes, bool mirror) {
    for (const NamedMesh& mesh : meshes) {
      aiNode& node = add_node(part, std::format("{}.{}", mesh.name, counts_["mesh"]++));
      node.mNumMeshes = 1;
      node.mMeshes = new unsigned[1]{mesh.index};
      if (mirror) node.mTransformation.a1 = -1;
    }
  }

  void add_marker(aiNode& part, const Marker& marker, bool mirror) {
    const glm::quat turn = marker.pose.orientation;
    const float side = mirror ? -1 : 1;
    add_node(part, numbered(marker.kind)).mTransformation =
        aiMatrix4x4(aiVector3D(marker.radius), aiQuaternion(turn.w, turn.x, turn.y * side, turn.z * side),
                    to_assimp(mirror ? mirrored(marker.pose.position) : marker.pose.position));
  }

  void add_part(aiNode& parent, std::size_t index) {
    const FinishedPart& part = product_.parts[index];
    std::vector<NamedMesh> meshes;
    std::vector<NamedMesh> hulls;
    for (std::size_t level = 0; level < model::level_count; ++level) {
      const std::string name = std::format("lod{}", level);
      for (Batch& batch : batches_of(part.intact[level])) store(meshes, name, std::move(batch));
      for (Batch& batch : batches_of(part.wrecked[level])) {
        store(meshes, "wrecked." + name, std::move(batch));
        if (level == finest_wreck_level) meshes.push_back({"wrecked.lod0", meshes.back().index});
      }
    }
    for (const model::ConvexHull& hull : part.hulls) store(hulls, "collision", batch_of(hull));

    const PartPlan& plan = part.plan;
    const bool one_of_several = plan.paired || plan.kind == "section";
    const auto new_part = [&] {
      return &add_node(parent, "part." + (one_of_several ? numbered(plan.kind) : plan.kind));
    };
    aiNode* port = new_part();
    aiNode* starboard_side = plan.paired ? new_part() : port;
    if (product_.symmetric) add_meshes(*port, meshes, true);
    if (plan.paired) add_meshes(*port, hulls, true);
    add_meshes(*starboard_side, meshes, false);
    add_meshes(*starboard_side, hulls, false);
    for (const Marker& marker : plan.markers) {
      if (marker.pose.position.x > 0) add_marker(*port, marker, true);
      add_marker(*starboard_side, marker, false);
    }
    add_parts(*port, index);
  }

  void add_parts(aiNode& node, std::optional<std::size_t> parent) {
    for (std::size_t index = 0; index < product_.parts.size(); ++index) {
      const PartPlan& plan = product_.parts[index].plan;
      if (plan.parent == parent && !product_.parts[index].intact[0].empty()) add_part(node, index);
    }
  }

  const Product& product_;
  aiScene scene_;
  std::vector<Batch> batches_;
  std::map<std::string, int> counts_;
};

}  // namespace

void write_glb(const Product& product, const std::filesystem::path& path) {
  Assimp::Exporter exporter;
  if (exporter.Export(&SceneWriter(product).scene(), "glb2", path.string()) != aiReturn_SUCCESS) {
    throw Error("cannot write {}: {}", path.string(), exporter.GetErrorString());
  }
}

}  // namespace myriad::shipyard
