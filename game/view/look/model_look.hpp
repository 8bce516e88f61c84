#pragma once

#include <array>
#include <optional>
#include <vector>

#include "engine/model/model.hpp"
#include "engine/render/mesh_library.hpp"
#include "game/content/ship_type.hpp"

namespace myriad::view {

using MeshLevels = std::array<render::MeshId, model::level_count>;

struct PartLook {
  MeshLevels intact{};
  std::optional<MeshLevels> wrecked;
  glm::vec3 centre{0};
  float radius = 0;
  /// Places on the wreck for flames to rise from.
  std::vector<glm::vec3> hot_spots;
};

/// What the view keeps of a model once its meshes are in the library.
struct ModelLook {
  std::vector<PartLook> parts;
  /// All intact parts as one mesh.
  MeshLevels whole{};
  float radius = 0;
  /// Its mean albedo, for when it is only a speck.
  glm::vec3 colour{0};
  std::vector<model::Hardpoint> drives;
  std::vector<model::Hardpoint> wing_tips;
  /// The middle of the drives.
  glm::vec3 tail{0};
  glm::vec3 cockpit{0};
};

/// In the ship's frame, with all the hardpoints that it was fitted with. Throws an Error if its file is no longer
/// sound.
model::Model load_ship_model(const content::ShipType& type);

ModelLook add_model(const model::Model& model, render::Finish finish, render::MeshLibrary& library);

/// Capital ships are plated.
render::Finish finish_by_size(const model::Model& model);

/// A torn scrap of plating with a glowing edge, of radius 1.
model::Mesh shard_mesh();

}  // namespace myriad::view
