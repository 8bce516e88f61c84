#include "engine/model/import.hpp"

#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

#include <algorithm>
#include <assimp/Importer.hpp>
#include <format>
#include <sstream>

#include "engine/core/error.hpp"
#include "engine/core/files.hpp"
#include "engine/core/subprocess.hpp"
#include "engine/model/assimp_nodes.hpp"
#include "engine/model/hull_fitting.hpp"
#include "engine/model/levels.hpp"

namespace myriad::model {
namespace {

namespace fs = std::filesystem;

constexpr float min_radius = 0.0005F;
/// Where a file has no normals, sharper edges than this stay sharp.
constexpr float crease_degrees = 40;

void check_levels(const Part& part) {
  const auto drawn = [](const Mesh& mesh) { return !mesh.indices.empty(); };
  if (!drawn(part.intact[0])) throw Error("part '{}' has no visible mesh at lod0", part.name);
  if (!drawn(part.wrecked[0]) && std::ranges::any_of(part.wrecked, drawn)) {
    throw Error("part '{}' has a wrecked mesh, but none at lod0", part.name);
  }
}

const aiScene& read_scene(Assimp::Importer& importer, const fs::path& path, const SideFiles& files) {
  importer.SetPropertyInteger(AI_CONFIG_PP_SBP_REMOVE, aiPrimitiveType_POINT | aiPrimitiveType_LINE);
  importer.SetPropertyFloat(AI_CONFIG_PP_GSN_MAX_SMOOTHING_ANGLE, crease_degrees);
  importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, false);
  const aiScene* scene = importer.ReadFile(path.string(), aiProcess_ValidateDataStructure | aiProcess_Triangulate |
                                                              aiProcess_SortByPType | aiProcess_GenSmoothNormals);
  files.raise_refusal();
  // Other formats give each corner of each triangle a vertex of its own.
  if (scene != nullptr && format_of(*scene) != Format::gltf) {
    scene = importer.ApplyPostProcessing(aiProcess_JoinIdenticalVertices);
  }
  if (scene != nullptr) return *scene;
  if (!files.missing().empty()) throw Error("'{}', which it needs, is missing", files.missing());
  const std::string_view cause = importer.GetErrorString();
  throw Error("{}", cause.substr(0, cause.find('\n')));
}

void fit_shape(Model& model) {
  if (model.parts.empty()) throw Error("it has no triangles");
  std::ranges::for_each(model.parts, check_levels);
  measure(model);
  if (std::ranges::max_element(model.parts, {}, &Part::radius)->radius < min_radius)
    throw Error("it is under a millimetre across");
  if (std::ranges::any_of(model.parts, [](const Part& part) { return !part.hulls.empty(); })) return;
  for (Part& part : model.parts) part.hulls = fit_hulls(part.intact[0]);
  measure(model);
}

/// The parts share the extra triangles by their areas, roughly. Coarser levels that the file gives get none.
void bake(Model& model, std::vector<MappedMesh>& meshes) {
  float total = 0;
  for (const Part& part : model.parts) total += part.radius * part.radius;
  for (MappedMesh& mesh : meshes) {
    Part& part = model.parts[mesh.part];
    const float share = mesh.level == 0 ? part.radius * part.radius / total : 0;
    bake_textures(mesh.wrecked ? part.wrecked : part.intact, mesh.level, std::move(mesh.mappings),
                  static_cast<std::size_t>(share * texture_triangles));
  }
}

Model read_model(const fs::path& path, Contents contents, const fs::path& folder) {
  Assimp::Importer importer;
  // The importer owns it.
  auto* files = new SideFiles(path, folder);
  importer.SetIOHandler(files);
  if (!files->admits(path)) throw Error("No such file");
  if (fs::is_empty(path)) throw Error("the file is empty");
  const aiScene& scene = read_scene(importer, path, *files);

  std::vector<std::string> warnings;
  if (!files->missing().empty()) {
    warnings.push_back(std::format("'{}' is missing, so its materials are left out", files->missing()));
  }
  const Materials materials(scene, contents == Contents::everything ? files : nullptr, warnings);
  auto [model, mapped] = read_nodes(scene, materials);
  model.warnings = warnings;
  fit_shape(model);
  if (contents == Contents::everything) {
    bake(model, mapped);
    for (Part& part : model.parts) {
      fill_levels(part.intact);
      fill_levels(part.wrecked);
    }
  }
  return std::move(model);
}

}  // namespace

Model load_model(const fs::path& path, Contents contents, const fs::path& folder) try {
  return read_model(fs::absolute(path), contents, folder);
} catch (const std::exception& error) {
  throw Error("cannot load {}: {}", path.string(), error.what());
}

std::vector<std::string> try_model(const fs::path& path, const fs::path& folder) {
#ifdef _WIN32
  return load_model(path, Contents::everything, folder).warnings;
#else
  const fs::path program = get_install_prefix() / "libexec" / "myriad" / "myriad-model-check";
  std::istringstream lines(run_in_subprocess(path, {program, path, folder}));
  std::vector<std::string> warnings;
  for (std::string line; std::getline(lines, line);) warnings.push_back(line);
  return warnings;
#endif
}

}  // namespace myriad::model
