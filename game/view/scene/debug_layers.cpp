#include "game/view/scene/debug_layers.hpp"

#include <cmath>

#include "engine/collision/census.hpp"
#include "engine/collision/contact.hpp"
#include "game/sim/movers.hpp"

namespace myriad::view {
namespace {

/// Each layer keeps the wires that are largest on screen.
constexpr std::size_t most_boxes = 1200;
constexpr std::size_t most_cells = 300;
/// Drawn a little small, so that neighbours do not share edges and each reads as a box of one colour.
constexpr float cell_inset = 0.94F;
constexpr glm::vec3 player_colour{2, 2, 2};
constexpr glm::vec3 contact_colour{4, 0.1F, 1.5F};
constexpr float normal_length = 12;

/// Blue for one occupant, through green and yellow, to red for sixteen or more.
glm::vec3 occupancy_colour(std::uint32_t occupants) {
  constexpr std::array<glm::vec3, 5> ramp{
      {{0.05F, 0.25F, 1}, {0, 0.9F, 0.7F}, {0.3F, 1, 0}, {1.2F, 0.7F, 0}, {1.6F, 0.03F, 0.02F}}};
  const float place = std::min(std::log2(static_cast<float>(occupants)), 3.999F);
  const auto step = static_cast<std::size_t>(place);
  return glm::mix(ramp[step], ramp[step + 1], glm::fract(place));
}

render::Wire wire_of(const collision::Cell& cell, const glm::vec3& colour) {
  return {
      .centre = (glm::vec3{cell.key} + 0.5F) * cell.size, .half_extents = glm::vec3{cell.size / 2}, .colour = colour};
}

/// Of the wires from `first` on.
void keep_largest(const Frame& frame, std::size_t first, std::size_t most_wires) {
  std::vector<render::Wire>& wires = frame.scene.wires;
  if (wires.size() <= first + most_wires) return;
  const auto begin = wires.begin() + static_cast<std::ptrdiff_t>(first);
  std::ranges::nth_element(
      begin, begin + static_cast<std::ptrdiff_t>(most_wires), wires.end(), std::greater{},
      [&](const render::Wire& wire) { return wire.half_extents.z * frame.lens.pixels_per_metre(wire.centre); });
  wires.resize(first + most_wires);
}

void add_cells(const Frame& frame, const collision::Space& space) {
  const std::size_t first = frame.scene.wires.size();
  for (const collision::Cell& cell : collision::occupied_cells(space)) {
    render::Wire wire = wire_of(cell, occupancy_colour(cell.occupants));
    if (!frame.lens.sees(wire.centre, cell.size)) continue;
    // Far cells are faint. So are those round the eye, which show only as lines across the picture.
    const float cells_away = glm::distance(wire.centre, frame.lens.eye()) / cell.size;
    wire.opacity = glm::smoothstep(1.2F, 2.6F, cells_away) * glm::clamp(4 / cells_away, 0.3F, 0.9F) *
                   (cell.size > space.counts().cell_size ? 0.3F : 1);
    wire.half_extents *= cell_inset;
    if (wire.opacity > 0) frame.scene.wires.push_back(wire);
  }
  keep_largest(frame, first, most_cells);
}

void add_boxes(const Frame& frame, std::span<const collision::BodyId> movers) {
  const match::Snapshot& snapshot = frame.snapshot;
  const std::size_t first = frame.scene.wires.size();
  for (const collision::BodyId id : movers) {
    const collision::Body& body = snapshot.movers->bodies[id];
    const bool ship = id < snapshot.ships.size();
    const Pose pose = ship ? drawn_pose(snapshot, snapshot.ships[id]) : Pose{body.position, body.orientation};
    frame.scene.wires.push_back({.centre = pose.position,
                                 .orientation = pose.orientation,
                                 .half_extents = body.half_extents,
                                 .opacity = 0.8F,
                                 .colour = ship ? frame.cast.livery(snapshot.ships[id].side).drive : glm::vec3{0.6F}});
  }
  keep_largest(frame, first, most_boxes);
}

void add_contacts(const Frame& frame, const sim::Movers& movers) {
  for (const collision::Pair& pair : movers.pairs) {
    const auto contact = collision::find_contact(movers.space.body(pair.a), movers.space.body(pair.b));
    if (!contact) continue;
    const float size = std::max(0.5F, 3 / frame.lens.pixels_per_metre(contact->point));
    frame.scene.wires.push_back(
        {.centre = contact->point, .half_extents = glm::vec3{size}, .colour = contact_colour, .on_top = 1});
    frame.scene.wires.push_back(render::wire_between(
        contact->point, contact->point + contact->normal * (normal_length * size), contact_colour));
  }
}

}  // namespace

void add_debug_layers(const Frame& frame, const DebugLayers& layers, std::size_t seat,
                      std::span<const collision::BodyId> movers_in_view) {
  const sim::Movers& movers = *frame.snapshot.movers;
  if (layers.occupied_cells) add_cells(frame, movers.space);
  if (layers.boxes) add_boxes(frame, movers_in_view);
  if (layers.contacts) add_contacts(frame, movers);
  const auto row = frame.snapshot.ship_rows.find(frame.snapshot.huds[seat].ship);
  if (!layers.player_cells || !row) return;
  for (const collision::Cell& cell : collision::cells_of(movers.space, *row)) {
    frame.scene.wires.push_back(wire_of(cell, player_colour));
  }
}

}  // namespace myriad::view
