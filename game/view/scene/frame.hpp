#pragma once

#include "engine/render/scene.hpp"
#include "game/match/snapshot.hpp"
#include "game/view/look/cast.hpp"
#include "game/view/scene/budget.hpp"
#include "game/view/scene/lens.hpp"

namespace myriad::view {

/// What is needed to add things to one frame's scene.
struct Frame {
  const match::Snapshot& snapshot;
  const Looks& looks;
  const Cast& cast;
  const Budget& budget;
  const render::Preset& preset;
  Lens lens;
  render::Scene& scene;
  bool flashes = true;
};

/// The battle's clock at the moment that is drawn.
inline float seconds_of(const match::Snapshot& snapshot) {
  return content::to_seconds(snapshot.tick) - (1 - snapshot.blend) * sim::tick_seconds;
}

/// For a ship or a wreck.
template <class Mover>
Pose drawn_pose(const match::Snapshot& snapshot, const Mover& mover) {
  return match::blended(mover.previous, mover.pose, snapshot.blend);
}

/// Radii on screen, in pixels, above which each level of detail but the last is used.
using LevelSteps = std::array<float, model::level_count - 1>;
inline constexpr LevelSteps small_steps{55, 18, 6};

inline std::size_t level_for(const Frame& frame, float radius_pixels, const LevelSteps& steps) {
  const float size = radius_pixels * frame.preset.detail;
  return static_cast<std::size_t>(std::ranges::count_if(steps, [&](float step) { return size < step; }));
}

}  // namespace myriad::view
