#pragma once

#include "game/match/snapshot.hpp"
#include "game/settings/settings.hpp"
#include "game/ui/controls/action.hpp"
#include "game/ui/paint/canvas.hpp"

namespace myriad::progress {
struct Debrief;
}

namespace myriad::ui {

/// What the interface has to go on in one frame.
struct Scene {
  const match::Snapshot& snapshot;
  sim::SeatId seat = 0;
  Actions actions;
  Canvas canvas;
  /// Since the last frame, by the player's clock.
  float seconds = 0;
  const settings::Settings& settings = settings::defaults();
  /// Set once the battle has ended, and still set while the player looks back over it.
  const progress::Debrief* debrief = nullptr;

  const match::Hud& hud() const { return snapshot.huds[seat]; }
  glm::vec2 cursor() const { return canvas.from_pixels(actions.frame().cursor); }
  const content::ShipType& type_of(const match::ShipView& ship) const { return snapshot.content->ships[ship.type]; }

  // Where things are drawn in this frame, between two ticks.
  Pose pose_of(const match::ShipView& ship) const { return match::blended(ship.previous, ship.pose, snapshot.blend); }
  template <class Mover>
  glm::vec3 position_of(const Mover& mover) const {
    return match::blended(mover.position, mover.velocity, snapshot.blend);
  }
  Pose own_pose() const {
    const match::ShipView* ship = match::find_ship(snapshot, hud().ship);
    return ship != nullptr ? pose_of(*ship) : hud().pose;
  }
};

}  // namespace myriad::ui
