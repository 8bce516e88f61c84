// How ships enter the battle, and who flies with whom.
#pragma once

#include <optional>

#include "game/sim/world.hpp"

namespace myriad::sim {

/// At its cruising speed, fully armed and in no squadron.
Row add_ship(World& world, content::ShipTypeId type, Side side, const Pose& pose);

/// It jumps in when the posting says, whose places are in the world's frame.
Capital& post_capital(World& world, const content::Posting& posting, Side side, std::uint32_t front, float armour);

/// Restores its shield and hull.
void mend(World& world, Row ship);
struct Ammunition {
  std::uint8_t missiles = 0;
  std::uint8_t flares = 0;
};

/// What a small ship carries when it is full, with its launcher and its seat's upgrades.
Ammunition compute_ammunition_capacity(const World& world, Row ship);

/// Restores its missiles and flares.
void rearm(World& world, Row ship);
/// Fits and loads the loadout's weapons, where they suit the ship.
void arm(World& world, Row ship, const Loadout& loadout);

void join_squadron(World& world, Row ship, SquadronId squadron);
void leave_squadron(World& world, Row ship);

/// A wing is led by its seat's ship, while there is one.
std::optional<Row> leader_of(const World& world, const Squadron& squadron);

/// Where a squadron's ship flies, in its leader's frame. The leader's place is 0.
glm::vec3 formation_offset(std::size_t place);

/// Along Z, the way that a side attacks.
constexpr float advance_of(Side side) { return side == player_side ? -1 : 1; }

}  // namespace myriad::sim
