#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "game/content/mission.hpp"
#include "game/content/rules.hpp"

namespace myriad::sim {

using content::max_rocks;
using content::max_ships;
using content::min_ships;

/// For each fleet.
inline constexpr std::uint32_t max_fleet = max_ships / 2;
inline constexpr std::uint32_t max_carriers = 25;

/// The choices that decide a battle. The same setup and commands give the same battle.
struct Setup {
  std::string mission = "fleet_battle";
  /// Of both fleets together, at the start. The mission's own number if unset.
  std::optional<std::uint32_t> ships;
  /// Asteroids in a belt through the arena, besides the mission's own.
  std::uint32_t rocks = 0;
  std::uint64_t seed = 1;
  content::Difficulty difficulty = content::Difficulty::normal;
  /// The small class that the player starts in. If unset, the mission's ship, or else the fighter.
  std::optional<content::ShipClass> ship_class;

  // Each name is a file's, without the extension. One that is empty leaves the choice to the mission.
  /// Any small ship, of any fleet. It overrides `ship_class`.
  std::string ship;
  /// In place of the ship's own: see content::can_replace.
  std::string gun;
  std::string launcher;
  std::string sky;

  // A skirmish. Only a mission with no script takes these. Each pair has the player's fleet first.
  /// The fleet to fly for, such as "dominion".
  std::string side;
  /// From 1, which is a duel, to max_fleet. It overrides `ships`. A fleet has its carriers and one small ship however
  /// low its number.
  std::array<std::optional<std::uint32_t>, 2> fleet_sizes;
  /// One on each front if unset. A fleet that starts with none fights to its last ship.
  std::array<std::optional<std::uint32_t>, 2> carriers;
  /// Whether the mission's own clumps of large asteroids are there.
  bool clumps = true;
};

}  // namespace myriad::sim
