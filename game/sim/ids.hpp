#pragma once

#include <array>
#include <cstdint>

#include "engine/entity/handle.hpp"
#include "game/content/ship_type.hpp"
#include "game/content/ticks.hpp"

namespace myriad::sim {

using content::PartId;
using content::tick_seconds;
using content::ticks_per_second;
using content::whole_ship;

using Tick = std::uint32_t;

struct ShipTag;
struct MissileTag;
using ShipId = entity::Handle<ShipTag>;
using MissileId = entity::Handle<MissileTag>;

/// Squadrons last the whole battle, so an index names one.
using SquadronId = std::uint32_t;
inline constexpr SquadronId no_squadron = 0xffff'ffff;

/// An index into World::capitals.
using CapitalId = std::uint32_t;
inline constexpr CapitalId not_capital = 0xffff'ffff;

/// An index into Mission::fleets.
using Side = std::uint8_t;
inline constexpr Side player_side = 0;
inline constexpr Side enemy_side = 1;
inline constexpr std::array both_sides{player_side, enemy_side};
constexpr Side opponent_of(Side side) { return side == player_side ? enemy_side : player_side; }

/// A seat is a place for a person or a scripted pilot, who flies one ship at a time.
using SeatId = std::uint8_t;
inline constexpr SeatId no_seat = 0xff;

/// A ship, one part of a capital ship, or a torpedo. The default is nothing.
struct Target {
  ShipId ship;
  MissileId torpedo;
  PartId part = whole_ship;
  std::uint16_t padding = 0;

  explicit operator bool() const { return ship || torpedo; }
  bool operator==(const Target&) const = default;
};

enum class Power : std::uint8_t { balanced, engines, guns, shields };
enum class WingOrder : std::uint8_t { cover, attack };
enum class Winner : std::uint8_t { none, player, enemy };

}  // namespace myriad::sim
