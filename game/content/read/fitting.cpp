#include "game/content/read/fitting.hpp"

#include <algorithm>

#include "game/content/read/outfitting.hpp"

namespace myriad::content {
namespace {

/// An origin farther than this share of the size from the middle is not where the ship should turn.
constexpr float farthest_origin = 0.2F;
/// A surface whose mean lies less than this share of the size from the middle gives no hint of its tail.
constexpr float least_taper = 0.02F;

glm::quat turn_for(const glm::vec3& facing, const glm::vec3& up) {
  return glm::quat_cast(glm::transpose(glm::mat3(glm::cross(facing, up), up, -facing)));
}

/// How far along Z the hardpoints of a kind lie from the middle, together.
float lean_of(const model::Model& model, std::string_view kind, const model::Placement& placement) {
  float lean = 0;
  for (const model::Hardpoint& point : hardpoints_of(model, kind)) lean += placed(point, placement).pose.position.z;
  return lean;
}

/// Drives are at the tail. Failing those, most ships are broader there than at the nose.
bool faces_backwards(const model::Model& model, const glm::quat& turn) {
  const Surface surface = surface_of(model, {turn});
  const glm::vec3 middle = centre_of(surface.bounds);
  if (const float lean = lean_of(model, "drive", {turn, middle}); lean != 0) return lean < 0;
  float moment = 0;
  for (const Facet& facet : surface.facets)
    moment += facet.area * (facet.centre().z - middle.z + least_taper * surface.size());
  return moment < 0;
}

}  // namespace

Sizes sizes_of(ShipClass ship_class) {
  if (ship_class == ShipClass::carrier) return {200, 2000, 800};
  return ship_class == ShipClass::frigate ? Sizes{40, 400, 120} : Sizes{2, 60, 12};
}

model::Placement fit_ship(const model::Model& model, ShipClass ship_class, const Fitting& fitting) {
  // Either way along Z, as Blender's exporters leave a ship that lies along its Y. If Z is up, along Y.
  const glm::vec3 ahead = fitting.up.z == 0 ? glm::vec3{0, 0, -1} : glm::vec3{0, 1, 0};
  model::Placement placement{turn_for(fitting.facing.value_or(ahead), fitting.up)};
  if (!fitting.facing && faces_backwards(model, placement.turn)) placement.turn = turn_for(-ahead, fitting.up);

  const Surface turned = surface_of(model, placement);
  const float size = turned.size();
  if (glm::length(centre_of(turned.bounds)) > farthest_origin * size) placement.centre = centre_of(turned.bounds);
  const float usual = sizes_of(ship_class).usual;
  placement.scale = fitting.size.value_or(size >= usual / 2 && size <= usual * 2 ? size : usual) / size;

  for (const model::Hardpoint& point : model.hardpoints) placement.hardpoints.push_back(placed(point, placement));
  outfit(placement.hardpoints, surface_of(model, placement), ship_class);
  return placement;
}

}  // namespace myriad::content
