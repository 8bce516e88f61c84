#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/content/campaign.hpp"
#include "game/content/rock.hpp"
#include "game/content/script.hpp"
#include "game/content/ship_type.hpp"
#include "game/content/survival.hpp"

namespace myriad::content {

inline constexpr std::uint32_t min_ships = 20;
inline constexpr std::uint32_t max_ships = 200'000;
/// In a belt, and in the clumps of all fronts together.
inline constexpr std::uint32_t max_rocks = 2'000'000;

/// Where a capital ship starts, and where it holds station. Each fleet has its own frame, with the middle of the
/// front at the origin and the enemy towards -Z.
struct Posting {
  ShipTypeId type = 0;
  glm::vec3 start{0};
  glm::vec3 station{0};
  std::uint32_t arrival_tick = 0;
};

/// Squadrons of one type with one job.
struct Group {
  ShipTypeId type = 0;
  Job job = Job::intercept;
  /// Its weight among the fleet's groups.
  float share = 0;
  /// How far behind the middle of the front its squadrons arrive.
  float nearest = 0;
  float farthest = 0;
};

struct Fleet {
  /// Such as "concord". All its ships are of this fleet.
  std::string name;
  std::string title;
  /// Its weight in the battle's number of ships.
  float share = 1;
  /// Ships waiting in the hangars, for each that starts in flight.
  float reserves = 0;
  /// Scales the health of its capital ships' parts.
  float armour = 1;
  std::vector<Posting> capitals;
  std::vector<Group> groups;
};

struct RockField {
  std::vector<Rock> kinds;
  /// On each front.
  std::uint32_t count = 0;
  float smallest = 0;
  float largest = 0;
  /// Smaller ones, in a belt through the whole arena.
  std::uint32_t belt = 0;
};

/// A mission lays out one front. A larger battle is several fronts side by side.
struct Mission {
  /// Its file's name, without the extension.
  std::string name;
  std::string title;
  /// One line, shown as the battle opens.
  std::string briefing;
  /// Paragraphs to read beforehand. There may be none.
  std::vector<std::string> story;
  /// The name of a file in assets/skies, without the extension.
  std::string sky;
  /// In flight at the start, unless the player asks for another number. 0 if all its ships are in its script.
  std::uint32_t ships = 0;
  std::uint32_t ships_per_front = max_ships;
  /// Half a front's width and height, where the dogfights spread.
  float half_width = 0;
  float half_height = 0;
  /// From the middle of the outermost front to the arena's edge.
  float arena_margin = 0;
  /// From this tick on, more and more squadrons leave their jobs to strike at carriers.
  std::uint32_t assault_tick = 0;
  /// The player's, and the enemy's.
  std::array<Fleet, 2> fleets;
  RockField rocks;

  /// Where the player begins, facing -Z.
  glm::vec3 start{0, 40, 900};
  /// The ship that suits it, which the player flies unless another is chosen.
  std::optional<ShipTypeId> ship;
  /// In place of the rules' number.
  std::optional<std::uint32_t> wingmen;
  /// 0: the player flies as long as the fleet has ships.
  std::uint32_t lives = 0;
  /// Scales the damage that the player and the wing take.
  float danger = 1;
  Script script;
  std::optional<Survival> survival;

  /// Set if it is part of the campaign.
  std::optional<Chapter> chapter;
  /// The text of its bonus goal, if it has one.
  std::string bonus;
  MedalRule silver;
  MedalRule gold;
};

inline std::uint32_t count_fronts(const Mission& mission, std::uint32_t ship_count) {
  return std::max(1U, (ship_count + mission.ships_per_front / 2) / mission.ships_per_front);
}

/// Throws an Error if the clumps of a battle of `ship_count` ships would have more than max_rocks.
void check_rock_count(const Mission& mission, std::uint32_t ship_count);

}  // namespace myriad::content
