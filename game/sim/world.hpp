#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <tuple>
#include <utility>
#include <vector>

#include "game/sim/figures.hpp"
#include "game/sim/stage.hpp"
#include "game/sim/world/fleet.hpp"
#include "game/sim/world/ordnance.hpp"
#include "game/sim/world/seat.hpp"
#include "game/sim/world/ships.hpp"
#include "game/sim/world/story.hpp"

namespace myriad::sim {

/// All the state of a battle. A copy that is given the same commands stays the same, bit for bit.
struct World {
  std::shared_ptr<const Stage> stage;
  Tick tick = 0;

  Ships ships;
  /// Small ships that died in this tick. They keep their rows until the next, so that rows match the movers' bodies.
  std::vector<ShipId> fallen;
  std::vector<Capital> capitals;
  std::vector<Squadron> squadrons;
  std::vector<Wreck> wrecks;

  std::vector<Bolt> bolts;
  Missiles missiles;
  std::vector<Flare> flares;
  std::vector<Beam> beams;

  std::vector<Seat> seats;
  /// By side.
  std::array<Strength, 2> fleets;
  Tally tally;
  Story story;
  /// When a ship or a part was last destroyed, or a seat last dealt or took a hit that counts: see damage.cpp.
  Tick last_action = 0;
  Winner winner = Winner::none;
  Tick end_tick = 0;

  /// Every member but `stage`.
  auto fields(this const auto& self) {
    const auto& [shared, ... members] = self;
    return std::tie(members...);
  }
};

/// The battle before its first tick, with the player in the first seat.
World make_world(std::shared_ptr<const Stage> stage);

std::uint64_t state_hash(const World& world);

/// About how much memory a copy takes.
std::size_t state_bytes(const World& world);

inline const content::Content& content_of(const World& world) { return *world.stage->content; }
inline const content::Rules& rules_of(const World& world) { return content_of(world).rules; }
inline const content::Script& script_of(const World& world) { return world.stage->mission->script; }
inline const content::DifficultyRules& difficulty_of(const World& world) {
  return rules_of(world).difficulties[std::to_underlying(world.stage->setup.difficulty)];
}
inline const content::ShipType& type_of(const World& world, Row ship) {
  return content_of(world).ships[world.ships.get<Identity>(ship).type];
}
inline const content::ShipType& type_of(const World& world, const Capital& capital) {
  return content_of(world).ships[capital.type];
}
inline const content::Weapon& weapon_of(const World& world, content::WeaponId weapon) {
  return content_of(world).weapons[weapon];
}

/// Of a small ship.
inline const content::Weapon& gun_of(const World& world, Row ship) {
  return weapon_of(world, world.ships.get<Arms>(ship).gun);
}
inline const content::Weapon& launcher_of(const World& world, Row ship) {
  return weapon_of(world, world.ships.get<Arms>(ship).launcher);
}
inline const Squadron& squadron_of(const World& world, Row ship) {
  return world.squadrons[world.ships.get<Identity>(ship).squadron];
}

/// 1 for no seat.
inline float perk_of(const World& world, SeatId seat, content::Perk perk) {
  return seat == no_seat ? 1 : world.seats[seat].perks[std::to_underlying(perk)];
}

/// Where its ship is, or died.
inline glm::vec3 position_of(const World& world, const Seat& seat) {
  const std::optional<Row> ship = world.ships.find(seat.ship);
  return ship ? world.ships.get<Pose>(*ship).position : seat.fate.position;
}

inline bool is_alive(const World& world, Row ship) { return world.ships.get<Vitals>(ship).hull > 0; }
inline bool is_small(const World& world, Row ship) { return world.ships.get<Identity>(ship).capital == not_capital; }

/// A seat's ship, or one of its wingmen.
inline bool is_in_a_wing(const World& world, Row ship) {
  const SquadronId squadron = world.ships.get<Identity>(ship).squadron;
  return squadron != no_squadron && world.squadrons[squadron].seat != no_seat;
}

/// An AI pilot is flying a seat's ship for it. The ship is out of the fight meanwhile: it neither fires nor is harmed.
inline bool is_minded(const World& world, Row ship) {
  return world.ships.get<Identity>(ship).seat != no_seat && !world.ships.get<Controls>(ship).manual;
}

/// Of a ship that is not small.
inline Capital& capital_of(World& world, Row ship) { return world.capitals[world.ships.get<Identity>(ship).capital]; }
inline const Capital& capital_of(const World& world, Row ship) {
  return world.capitals[world.ships.get<Identity>(ship).capital];
}

/// From 0 to 1.
inline float hull_share(const World& world, Row ship) {
  return world.ships.get<Vitals>(ship).hull / type_of(world, ship).hull;
}
inline float shield_share(const World& world, Row ship) {
  const float whole = type_of(world, ship).shield;
  return whole > 0 ? world.ships.get<Vitals>(ship).shield / whole : 0;
}

/// Nothing if the ship is dead, dying or gone.
inline std::optional<Row> find_living(const World& world, ShipId ship) {
  const std::optional<Row> row = world.ships.find(ship);
  return row && is_alive(world, *row) ? row : std::nullopt;
}

}  // namespace myriad::sim
