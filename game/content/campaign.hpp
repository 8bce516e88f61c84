// The campaign is the missions that have a place on the star map. Each says in its own file what it needs and unlocks,
// so a mod adds one without replacing anything.
#pragma once

#include <array>
#include <cstdint>
#include <glm/vec2.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/content/ship_type.hpp"

namespace myriad::content {

struct Content;
struct Mission;

struct Chapter {
  /// On the star map, from (0, 0) at the top left to (1, 1).
  glm::vec2 place{0};
  /// The star's name.
  std::string system;
  /// The names of missions. Winning any one of them opens this one, and with none it is open from the start.
  std::vector<std::string> needs;
  /// What winning it unlocks. Whatever no mission unlocks can be had from the start.
  std::vector<ShipTypeId> ships;
  std::vector<WeaponId> weapons;
};

/// Any win earns bronze.
enum class Medal : std::uint8_t { none, bronze, silver, gold };
inline constexpr std::array<std::string_view, 4> medal_names{"none", "bronze", "silver", "gold"};

/// What a medal asks for on top of the one below.
struct MedalRule {
  bool bonus = false;
  std::optional<std::uint32_t> least_score;
  std::optional<std::uint32_t> most_deaths;
  std::optional<std::uint32_t> most_ticks;

  bool operator==(const MedalRule&) const = default;
};

/// How a battle was won.
struct Feat {
  bool bonus = false;
  std::uint32_t score = 0;
  std::uint32_t deaths = 0;
  std::uint32_t ticks = 0;
};

Medal medal_for(const Mission& mission, const Feat& feat);

struct MedalTerms {
  Medal medal;
  std::string text;
};

/// The medals that a win can earn, from the lowest, each with what it adds. A medal that asks for nothing more replaces
/// the one below it.
std::vector<MedalTerms> list_medal_terms(const Mission& mission);

/// Such as "Never be shot down and finish within 4:30".
std::string describe(const Mission& mission, Medal medal);

/// From left to right on the map.
std::vector<const Mission*> campaign_of(const Content& content);

}  // namespace myriad::content
