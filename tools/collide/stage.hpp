#pragma once

#include <vector>

#include "engine/collision/space.hpp"
#include "tools/collide/scene.hpp"

namespace myriad::collide {

/// A scene in the collision module: its static boxes entered once, and its movers posed for each step.
class Stage {
 public:
  /// Borrows the scene.
  explicit Stage(const Scene& scene);

  void pose(int step);
  std::span<const collision::Pair> step() { return space_.step(movers_, &scenery_); }

  /// By the boxes' numbers in the scene, and sorted.
  std::vector<collision::Pair> in_scene_order(std::span<const collision::Pair> pairs) const;
  collision::BodyId number_of(collision::BodyId id) const;

  collision::Space& space() { return space_; }

 private:
  const Scene& scene_;
  std::vector<collision::BodyId> mover_numbers_;
  std::vector<collision::BodyId> static_numbers_;
  std::vector<collision::Body> movers_;
  collision::Scenery scenery_;
  collision::Space space_;
};

}  // namespace myriad::collide
