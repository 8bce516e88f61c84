// Endless waves, with pick-ups and upgrades. docs/missions.md explains each key.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "game/content/script.hpp"

namespace myriad::content {

/// Ships that come in wave `first`, and in every `every`th after it.
struct WaveEntry {
  Spawn spawn;
  std::uint32_t first = 1;
  std::uint32_t every = 1;
  /// Ships added for each wave after its first.
  float growth = 0;
};

enum class PickupKind : std::uint8_t { repair, missiles, focus, multiplier };
inline constexpr std::array<std::string_view, 4> pickup_names{"repair", "missiles", "focus", "multiplier"};

/// What an upgrade multiplies.
enum class Perk : std::uint8_t { damage, fire_rate, cooling, armour, recharge, boost, missiles, focus };
inline constexpr std::array<std::string_view, 8> perk_names{"damage",   "fire_rate", "cooling",  "armour",
                                                            "recharge", "boost",     "missiles", "focus"};
using Perks = std::array<float, perk_names.size()>;
inline constexpr Perks no_perks{1, 1, 1, 1, 1, 1, 1, 1};

struct Upgrade {
  std::string title;
  /// One line on what it does.
  std::string text;
  Perks perks = no_perks;
  /// A gun or a launcher to fit.
  WeaponId weapon = no_weapon;
  std::uint32_t lives = 0;
  std::uint32_t wingmen = 0;
  /// How often it can be taken.
  std::uint32_t limit = 1;
};

inline constexpr std::size_t upgrades_on_offer = 3;
inline constexpr std::size_t max_upgrades = 32;

struct Survival {
  std::vector<WaveEntry> entries;
  /// Before each wave, and for choosing an upgrade.
  std::uint32_t rest_ticks = 0;
  std::uint32_t choice_ticks = 0;
  /// From the player, where a wave jumps in.
  float distance = 0;
  /// What each wave adds to the damage that the player takes, as a share of the first's.
  float menace = 0;
  /// One more enemy may go for the player after each so many waves.
  std::uint32_t waves_per_attacker = 1;
  /// For clearing a wave, times its number.
  std::uint32_t wave_score = 0;

  /// By kind: that a kill leaves one.
  std::array<float, pickup_names.size()> pickup_chances{};
  std::uint32_t pickup_ticks = 0;
  /// A pick-up flies to a ship that comes this near.
  float pickup_reach = 0;

  std::vector<Upgrade> upgrades;
};

}  // namespace myriad::content
