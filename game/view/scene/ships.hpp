#pragma once

#include "game/view/scene/frame.hpp"

namespace myriad::view {

/// A small ship: a glint from afar, and its model and plumes from near. `flash` lights its rim.
void add_small_ship(const Frame& frame, const match::ShipView& ship, const glm::vec3& flash);

/// What the pilot sees of a small ship.
void add_cockpit(const Frame& frame, const match::ShipView& ship, const glm::vec3& flash);

/// These are few and throw long shadows, so they are all offered, and cull their own parts.
void add_capital(const Frame& frame, const match::CapitalView& capital, bool in_view);
void add_wreck(const Frame& frame, const match::WreckView& wreck, bool in_view);

}  // namespace myriad::view
