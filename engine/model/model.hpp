// A model as plain data, for both the simulation and the renderer. docs/models.md says how files name their nodes.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/model/convex.hpp"
#include "engine/model/mesh.hpp"

namespace myriad::model {

/// A piece that is drawn, hit and destroyed by itself. Its geometry is in the model's frame.
struct Part {
  std::string name;
  /// The earlier part that carries this one, if any.
  std::optional<std::size_t> parent;
  Levels intact;
  /// Drawn in place of `intact` once the part is destroyed. Empty if it leaves no wreck.
  Levels wrecked;
  /// The same whether intact or wrecked.
  std::vector<ConvexHull> hulls;
  /// Of a sphere round all its meshes and hulls.
  glm::vec3 centre{0};
  float radius = 0;
};

/// A named place, such as a muzzle or a nozzle.
struct Hardpoint {
  std::string name;
  /// In the model's frame.
  Pose pose;
  /// The node's scale, such as a nozzle's radius.
  float radius = 1;
  /// The part that carries it.
  std::size_t part = 0;
};

struct Model {
  /// At least one. A file that names no parts has one called "body".
  std::vector<Part> parts;
  std::vector<Hardpoint> hardpoints;
  /// Of a sphere about the origin that holds everything.
  float radius = 0;
  /// What the file names but the model does without, such as a missing texture.
  std::vector<std::string> warnings;
};

/// Sets the spheres round the parts and the model.
void measure(Model& model);

/// A name without its number: "gun" for "gun_1" and for "gun".
std::string_view kind_of(std::string_view name);

/// In the file's order.
std::vector<Hardpoint> hardpoints_of(const Model& model, std::string_view kind);

}  // namespace myriad::model
