#pragma once

#include "game/view/battle_view.hpp"
#include "game/view/camera/director.hpp"
#include "game/view/scene/display_list.hpp"
#include "game/view/scene/effects.hpp"
#include "game/view/scene/trails.hpp"

namespace myriad::view {

/// Turns snapshots into scenes. It is all of the battle view but the drawing, and needs no OpenGL.
class Composer {
 public:
  /// Adds the mission's models to the library.
  Composer(const match::Snapshot& first, render::Quality quality, render::MeshLibrary& library);

  void observe(const match::Snapshot& snapshot);

  /// Fills in all statistics but the renderer's. The scene is good until the next call.
  const render::Scene& compose(const match::Snapshot& snapshot, const ViewRequest& request, ViewStatistics& statistics);

 private:
  /// What is remembered of the last seconds.
  struct Memory {
    Director director;
    Effects effects;
    Trails ship_trails{};
    Trails missile_trails{};
    Trails wing_trails{};
  };

  Memory fresh_memory() const { return {Director(looks_.camera), Effects(looks_, cast_, budget_)}; }
  void extend_trails(const match::Snapshot& snapshot);
  void extend_wing_trails(const match::ShipView& ship, sim::Tick tick);
  void collect(const match::Snapshot& snapshot, const Sight& sight, const Culling& culling, ViewStatistics& statistics);
  void add_movers(const Frame& frame);
  void thin_glints();

  render::Preset preset_;
  Budget budget_;
  Looks looks_;
  Cast cast_;
  Memory memory_;
  std::optional<std::uint64_t> serial_;
  sim::Tick tick_ = 0;
  double observe_ms_ = 0;
  Thinning glint_thinning_;
  Thinning bolt_thinning_;
  DisplayList list_;
  DisplayList spare_list_;
  render::Scene scene_;
};

}  // namespace myriad::view
