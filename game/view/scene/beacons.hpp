#pragma once

#include "game/view/scene/frame.hpp"

namespace myriad::view {

/// The seat's waypoint, as a ring of light to fly through, and the pick-ups.
void add_beacons(const Frame& frame, const match::MissionHud& mission);

}  // namespace myriad::view
