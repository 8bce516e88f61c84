// What the player has achieved and chosen. It names content and never points at it, so it outlasts any mod.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "game/content/campaign.hpp"
#include "game/content/rules.hpp"

namespace myriad::progress {

/// The wins of one mission. `medal` and `bonus` are the best of any. `difficulty`, `score` and `seconds` are those of
/// one run: on the highest difficulty, then with the highest score, then the fastest.
struct Victory {
  /// None, and no other figure, if it was only ever won by rewinding.
  content::Medal medal = content::Medal::none;
  content::Difficulty difficulty = content::Difficulty::easy;
  bool bonus = false;
  std::uint32_t score = 0;
  std::optional<std::uint32_t> seconds;

  bool operator==(const Victory&) const = default;
};

struct HighScore {
  std::uint32_t score = 0;
  std::uint32_t waves = 0;
  std::uint32_t kills = 0;
  content::Difficulty difficulty = content::Difficulty::normal;
  /// The ship's title.
  std::string ship;
  /// Local, as in "2031-04-09 21:30".
  std::string time;

  bool operator==(const HighScore&) const = default;
};

inline constexpr std::size_t high_scores_kept = 10;
inline constexpr std::uint32_t max_skirmish_fleet = 50'000;
inline constexpr std::uint32_t max_skirmish_seed = 999'999'999;

/// A ship's weapons, by name. An empty one is the ship's own.
struct Fit {
  std::string gun;
  std::string launcher;

  bool operator==(const Fit&) const = default;
};

/// As in sim::Setup.
struct Skirmish {
  std::string mission;
  std::string sky;
  std::string side;
  std::array<std::uint32_t, 2> ships{500, 500};
  std::array<std::optional<std::uint32_t>, 2> carriers;
  bool clumps = true;
  std::uint32_t rocks = 0;
  std::uint32_t seed = 1;

  bool operator==(const Skirmish&) const = default;
};

struct Choices {
  content::Difficulty difficulty = content::Difficulty::normal;
  /// By mission.
  std::map<std::string, std::string> ships;
  /// By ship.
  std::map<std::string, Fit> fits;
  Skirmish skirmish;

  bool operator==(const Choices&) const = default;
};

struct Progress {
  /// Both by mission. Scores are highest first.
  std::map<std::string, Victory> victories;
  std::map<std::string, std::vector<HighScore>> scores;
  Choices choices;

  bool operator==(const Progress&) const = default;
};

void add_victory(Progress& progress, const std::string& mission, const Victory& victory);

/// Returns its place in the table, from 0, if it has one. The same entry is never listed twice.
std::optional<std::size_t> add_score(Progress& progress, const std::string& mission, const HighScore& entry);

/// Adds all that `other` has achieved, and its choices for missions and ships that have none.
void absorb(Progress& progress, const Progress& other);

}  // namespace myriad::progress
