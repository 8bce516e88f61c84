#include "game/content/read/rigging.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "engine/core/error.hpp"
#include "game/content/model_shelf.hpp"

namespace myriad::content {
namespace {

using collision::Piece;
using model::Hardpoint;
using model::Model;

/// By PartKind.
constexpr std::array<const char*, 5> part_titles{"Hull", "Shield generator", "Hangar", "Reactor", "Turret"};

std::string title_of(PartKind kind) { return part_titles[std::to_underlying(kind)]; }

/// Any part that has no job of its own is hull.
PartKind kind_of(const model::Part& part) {
  for (const PartKind kind : {PartKind::shield, PartKind::hangar, PartKind::reactor}) {
    if (model::kind_of(part.name) == part_kind_names[std::to_underlying(kind)]) return kind;
  }
  return PartKind::section;
}

void add_pieces(std::vector<Piece>& pieces, const model::Part& part, PartId id, const Pose& pose = {},
                float scale = 1) {
  for (model::ConvexHull hull : part.hulls) {
    for (glm::vec3& vertex : hull.vertices) vertex = to_world(pose, vertex * scale);
    pieces.push_back({collision::Hull(hull.vertices, hull.triangles), id});
  }
}

std::vector<Piece> pieces_of(const Model& model) {
  std::vector<Piece> pieces;
  for (std::size_t id = 0; id < model.parts.size(); ++id) add_pieces(pieces, model.parts[id], static_cast<PartId>(id));
  return pieces;
}

/// A model with no such hardpoint uses its nose.
std::vector<glm::vec3> places_of(const Model& model, std::string_view kind) {
  std::vector<glm::vec3> places;
  for (const Hardpoint& point : model::hardpoints_of(model, kind)) places.push_back(point.pose.position);
  if (places.empty()) places.emplace_back(0, 0, -model.radius);
  return places;
}

std::optional<Hardpoint> find_on(const Model& model, std::size_t part, std::string_view kind) {
  for (const Hardpoint& point : model::hardpoints_of(model, kind)) {
    if (point.part == part) return point;
  }
  return std::nullopt;
}

Hardpoint hardpoint_on(const Model& model, std::size_t part, std::string_view kind) {
  if (const auto point = find_on(model, part, kind)) return *point;
  throw Error("its part '{}' has no '{}' hardpoint", model.parts[part].name, kind);
}

PartId root_of(const Model& model, std::size_t part) {
  while (model.parts[part].parent) part = *model.parts[part].parent;
  return static_cast<PartId>(part);
}

void add_part(ShipType& ship, const Model& model, PartId id) {
  const PartKind kind = kind_of(model.parts[id]);
  // A part with no target is attacked at its middle, from the side on which it stands out.
  const auto target = find_on(model, id, "target");
  const glm::vec3 centre = model.parts[id].centre;
  ship.parts.push_back({.title = title_of(kind),
                        .kind = kind,
                        .section = root_of(model, id),
                        .aim_point = target ? target->pose.position : centre,
                        .approach = target ? forward_of(target->pose.orientation) : direction_or(centre, {0, 1, 0}),
                        .radius = model.parts[id].radius});
  if (kind != PartKind::hangar) return;
  const Hardpoint middle = hardpoint_on(model, id, "repair");
  const float half_length = glm::distance(hardpoint_on(model, id, "door").pose.position, middle.pose.position);
  ship.hangars.push_back({id, hardpoint_on(model, id, "launch").pose, middle.pose, middle.radius, half_length});
}

void add_turrets(ShipType& ship, const Model& model, const Model& turret, std::vector<Piece>& pieces) {
  for (const Hardpoint& mount : model::hardpoints_of(model, "turret")) {
    const auto id = static_cast<PartId>(ship.parts.size());
    for (const model::Part& part : turret.parts) add_pieces(pieces, part, id, mount.pose, mount.radius);
    ship.turrets.push_back({.part = id, .mount = mount.pose, .scale = mount.radius});
    ship.parts.push_back({.title = title_of(PartKind::turret),
                          .kind = PartKind::turret,
                          .section = root_of(model, mount.part),
                          .aim_point = mount.pose.position,
                          .approach = up_of(mount.pose.orientation),
                          .radius = turret.radius * mount.radius});
  }
}

Fragment fragment_of(const Model& model, PartId section) {
  const glm::vec3 centre = model.parts[section].centre;
  std::vector<Piece> pieces;
  for (std::size_t part = 0; part < model.parts.size(); ++part) {
    if (root_of(model, part) == section) add_pieces(pieces, model.parts[part], section, {-centre});
  }
  return {section, centre, std::make_shared<collision::Shape>(std::move(pieces))};
}

}  // namespace

const Model* read_model(Fields& fields, std::string_view key, const std::string& path, const Content& content) {
  const Model* model = nullptr;
  fields.blame(key, [&] { model = &content.models->shape(content.layers, path); });
  return model;
}

void rig_ship(ShipType& ship, const Model& model, const Model* turret) {
  std::vector<Piece> pieces = pieces_of(model);
  ship.radius = model.radius;
  ship.gun_muzzles = places_of(model, "gun");
  ship.missile_rails = places_of(model, "missile");
  ship.beam_muzzles = places_of(model, "beam");
  if (is_capital(ship.ship_class)) {
    for (std::size_t part = 0; part < model.parts.size(); ++part) {
      add_part(ship, model, static_cast<PartId>(part));
      if (!model.parts[part].parent) ship.fragments.push_back(fragment_of(model, static_cast<PartId>(part)));
    }
    if (turret != nullptr) add_turrets(ship, model, *turret, pieces);
    if (ship.parts.size() > max_parts) throw Error("it has more than {} parts and turrets", max_parts);
  }
  ship.shape = std::make_shared<collision::Shape>(std::move(pieces));
}

std::vector<Rock> read_rock_kinds(Fields& fields, std::string_view key, const Content& content) {
  std::vector<Rock> rocks;
  for (const std::string& path : fields.files(key)) {
    const Model* model = read_model(fields, key, path, content);
    if (model == nullptr) continue;
    fields.blame(key, [&] {
      rocks.push_back(
          {.model = path, .shape = std::make_shared<collision::Shape>(pieces_of(*model)), .radius = model->radius});
    });
  }
  return rocks;
}

}  // namespace myriad::content
