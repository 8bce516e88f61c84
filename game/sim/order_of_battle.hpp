// Turns a mission and the player's choices into the forces on each front.
#pragma once

#include "game/sim/stage.hpp"

namespace myriad::sim {

/// With the setup's sky, side and asteroids. Throws an Error if the setup does not suit the mission.
content::Mission as_fought(const content::Content& content, const Setup& setup);

/// Throws an Error if the setup names a ship or a weapon that the player cannot have.
Loadout choose_loadout(const content::Content& content, const content::Mission& mission, const Setup& setup);

/// Of both fleets. Throws an Error if a count is out of range.
std::uint32_t count_ships(const content::Mission& mission, const Setup& setup);

/// The stage must have its ships and fronts.
std::array<Force, 2> forces_on(const Stage& stage, std::uint32_t front);

}  // namespace myriad::sim
