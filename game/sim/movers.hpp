#pragma once

#include <span>
#include <vector>

#include "engine/collision/space.hpp"
#include "game/sim/ids.hpp"

namespace myriad::sim {

/// The collision layers. Each fleet has its own for small ships, seats' ships, capital ships and torpedoes.
/// The hash cannot tell a layer from the one eight bits up, so those that are asked for together are paired.
namespace layer {
constexpr collision::Layers small(Side side) { return side == player_side ? 0x001 : 0x002; }
constexpr collision::Layers seated(Side side) { return side == player_side ? 0x100 : 0x200; }
constexpr collision::Layers capital(Side side) { return side == player_side ? 0x004 : 0x008; }
constexpr collision::Layers torpedo(Side side) { return side == player_side ? 0x040 : 0x080; }
inline constexpr collision::Layers wreck = 0x010;
inline constexpr collision::Layers rock = 0x020;
inline constexpr collision::Layers missile = 0x4000;

constexpr collision::Layers craft(Side side) { return small(side) | seated(side); }
inline constexpr collision::Layers all_craft = craft(player_side) | craft(enemy_side);
/// What a side's weapons can harm, capital ships aside.
constexpr collision::Layers prey_of(Side side) { return craft(opponent_of(side)) | torpedo(opponent_of(side)); }
/// What pilots steer round, and cameras stay out of.
inline constexpr collision::Layers solid = capital(player_side) | capital(enemy_side) | wreck | rock;
}  // namespace layer

/// One tick's moving bodies and their spatial hash. It is derived from the World, and is no part of its state.
struct Movers {
  /// The ships by row, then the wrecks, then the missiles.
  std::vector<collision::Body> bodies;
  collision::BodyId first_wreck = 0;
  collision::BodyId first_missile = 0;
  /// Stepped with the bodies and the stage's scenery, so its queries see the rocks too.
  collision::Space space;
  /// That touched in this tick.
  std::span<const collision::Pair> pairs;
};

}  // namespace myriad::sim
