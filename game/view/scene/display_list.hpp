#pragma once

#include <span>
#include <vector>

#include "engine/collision/queries.hpp"
#include "engine/render/camera.hpp"

namespace myriad::sim {
struct Movers;
struct Stage;
}  // namespace myriad::sim

namespace myriad::view {

/// The bodies in a camera's padded frustum, each once and by id.
struct DisplayList {
  std::vector<collision::BodyId> movers;
  std::vector<collision::BodyId> rocks;

  bool operator==(const DisplayList&) const = default;
};

/// Movers are seen across the whole battle, and rocks as far as `rock_range`.
struct Sight {
  render::Camera camera;
  float rock_range = 0;
};

/// From the cells of the two spatial hashes, so that the cost follows what is in view.
void collect_from_hash(const Sight& sight, const sim::Movers& movers, const sim::Stage& stage, DisplayList& list);

/// The same list, by testing every body in the world.
void collect_by_scan(const Sight& sight, const sim::Movers& movers, const sim::Stage& stage, DisplayList& list);

}  // namespace myriad::view
