// Runs a battle with nobody watching, and measures it.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "game/match/match.hpp"

namespace myriad::match {

/// Counts are of the measured stretch alone, which comes after the skip.
struct Trial {
  float seconds = 0;
  double tick_ms_median = 0;
  double tick_ms_p99 = 0;
  /// The mean time of each system.
  std::vector<sim::SystemTime> systems;
  double ships_alive_mean = 0;
  sim::Tally tally;
  /// By weapon.
  std::vector<std::uint32_t> kills_by;

  std::uint32_t player_kills = 0;
  std::uint32_t player_deaths = 0;
  float player_seconds_alive = 0;
  /// What the player and its whole fleet did to carriers' generators, hangars and reactors.
  float player_carrier_damage = 0;
  float fleet_carrier_damage = 0;
  /// From the start of the battle, if there has been one.
  std::optional<float> first_kill_seconds;
  /// Of the carriers' generators, hangars, reactors and turrets, by side: how many there are, and how many were harmed.
  std::array<std::uint32_t, 2> parts{};
  std::array<std::uint32_t, 2> parts_harmed{};

  sim::Winner winner = sim::Winner::none;
  /// Its reason lives as long as the match.
  std::optional<Outcome> outcome;
  /// From the start of the battle.
  std::uint32_t score = 0;
  std::uint32_t waves_cleared = 0;
  std::array<sim::Strength, 2> fleets;
  std::uint64_t state_hash = 0;
};

/// Runs `skip_seconds` and then measures `seconds`, but stops when the battle ends. Calls `watch` after each
/// measured tick.
Trial run_trial(Match& match, float skip_seconds, float seconds, std::function_ref<void()> watch = [] {});

}  // namespace myriad::match
