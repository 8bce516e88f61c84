#pragma once

#include "game/match/snapshot.hpp"

namespace myriad::sound {

inline constexpr sim::SeatId own_seat = 0;

/// A frame of a battle, as one listener hears it.
struct Scene {
  const match::Snapshot& snapshot;
  /// The player's, or null when the listener is away from that ship, which is then heard like any other.
  const match::Hud* hud;
  float seconds;

  bool is_own(sim::SeatId seat) const { return hud != nullptr && seat == own_seat; }
  content::ShipClass class_of(content::ShipTypeId type) const { return snapshot.content->ships[type].ship_class; }
};

}  // namespace myriad::sound
