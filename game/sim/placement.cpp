#include "game/sim/placement.hpp"

#include <algorithm>
#include <vector>

#include "engine/collision/contact.hpp"
#include "game/sim/geometry.hpp"
#include "game/sim/parts.hpp"

namespace myriad::sim {
namespace {

using collision::Body;

/// Between the positions that are tried, in sizes of the ship's bounding box.
constexpr float grid_spacing = 1.25F;
/// Beyond this many rings of the grid rocks are ignored, since a dense belt may have no gap that is large enough.
constexpr int rock_ring_count = 4;

Body make_body(const collision::Shape& shape, const Pose& pose) {
  return {.position = pose.position,
          .orientation = pose.orientation,
          .half_extents = shape.half_extents(),
          .shape = &shape};
}

Body make_box(const collision::Shape& shape, const Pose& pose) {
  Body box = make_body(shape, pose);
  box.shape = nullptr;
  return box;
}

bool overlaps(const Body& a, const Body& b) {
  return within(a.position, b.position, glm::length(a.half_extents) + glm::length(b.half_extents)) &&
         are_touching(a, b);
}

bool overlaps_any(const Body& body, const std::vector<Body>& others) {
  return std::ranges::any_of(others, [&](const Body& other) { return overlaps(body, other); });
}

bool is_in_battle(const Capital& capital) { return capital.phase == Phase::alive || capital.phase == Phase::dying; }

void add_wrecks(const World& world, std::vector<Body>& bodies) {
  for (const Wreck& wreck : world.wrecks) {
    bodies.push_back(make_body(*content_of(world).ships[wreck.type].fragments[wreck.fragment].shape, wreck.pose));
  }
}

/// Those that a mission or a seat has put where they are. A fleet's own squadrons are deployed clear of capital ships.
std::vector<Body> collect_placed_small_ships(const World& world) {
  std::vector<Body> bodies;
  const auto add_ship_body = [&](ShipId id) {
    if (const auto ship = world.ships.find(id))
      bodies.push_back(make_body(*type_of(world, *ship).shape, world.ships.get<Pose>(*ship)));
  };
  for (const Seat& seat : world.seats) {
    add_ship_body(seat.ship);
    std::ranges::for_each(members_of(world.squadrons[seat.wing]), add_ship_body);
  }
  // A script's squadrons follow those of the fleets.
  for (auto squadron = world.squadrons.rbegin(); squadron != world.squadrons.rend() && is_scripted(*squadron);
       ++squadron) {
    std::ranges::for_each(members_of(*squadron), add_ship_body);
  }
  return bodies;
}

bool has_rocks_in_lane(const World& world, const Body& start, const glm::vec3& path) {
  Body box = start;
  box.position += path / 2.0F;
  box.half_extents.z += glm::length(path) / 2;
  std::vector<collision::BodyId> rocks;
  world.stage->scenery.in_box(box, {}, rocks);
  return !rocks.empty();
}

}  // namespace

glm::vec3 find_capital_offset(const World& world, const Capital& capital, const glm::quat& orientation) {
  const collision::Shape& shape = *type_of(world, capital).shape;
  const std::vector<Body> small_ships = collect_placed_small_ships(world);
  std::vector<Body> hulls;
  std::vector<Body> stations;
  add_wrecks(world, hulls);
  for (const Capital& other : world.capitals) {
    if (!is_in_battle(other)) continue;
    const Pose& pose = pose_of(world, other);
    hulls.push_back(make_box(*type_of(world, other).shape, pose));
    stations.push_back(make_box(*type_of(world, other).shape, {other.station, pose.orientation}));
  }

  const auto is_free = [&](const glm::vec3& offset, int ring) {
    const Pose start{capital.start + offset, orientation};
    if (overlaps_any(make_box(shape, start), hulls) ||
        overlaps_any(make_box(shape, {capital.station + offset, orientation}), stations) ||
        overlaps_any(make_body(shape, start), small_ships)) {
      return false;
    }
    // The lane that the mission gives has been kept clear of rocks.
    return ring == 0 || ring > rock_ring_count ||
           !has_rocks_in_lane(world, make_box(shape, start), capital.station - capital.start);
  };

  // Square rings across the ship's course, with the positions abreast of it first.
  const glm::vec3 cell = 2 * grid_spacing * shape.half_extents();
  for (int ring = 0;; ++ring) {
    for (int row_index = 0; row_index <= 2 * ring; ++row_index) {
      const int row = (row_index + 1) / 2 * (row_index % 2 == 0 ? -1 : 1);
      for (int column = -ring; column <= ring; column += std::abs(row) == ring ? 1 : 2 * ring) {
        const glm::vec3 offset = orientation * (cell * glm::vec3(column, row, 0));
        if (is_free(offset, ring)) return offset;
      }
    }
  }
}

glm::vec3 find_position_outside_hulls(const World& world, const content::ShipType& type, const Pose& pose) {
  std::vector<Body> hulls;
  add_wrecks(world, hulls);
  for (const Capital& capital : world.capitals) {
    if (is_in_battle(capital)) hulls.push_back(make_body(*type_of(world, capital).shape, pose_of(world, capital)));
  }
  Body body = make_body(*type.shape, pose);
  while (overlaps_any(body, hulls)) body.position += world_up * (2 * type.radius);
  return body.position;
}

}  // namespace myriad::sim
