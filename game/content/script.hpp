// What happens in a mission, and when. docs/missions.md explains each key. A name can be used only below the place
// that gives it, so a script reads from top to bottom and cannot loop.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/content/ship_type.hpp"

namespace myriad::content {

/// What a squadron is for. A wing follows a seat, and is never named in a mission.
enum class Job : std::uint8_t { intercept, escort, strike, defend, hunt, travel, wing };
inline constexpr std::array<std::string_view, 7> job_names{"intercept", "escort", "strike", "defend",
                                                           "hunt",      "travel", "wing"};

/// An index into Script::units.
using UnitId = std::uint16_t;
inline constexpr UnitId no_unit = 0xffff;

/// The ships of all the spawns that have one name.
struct Unit {
  std::string name;
  /// An index into Mission::fleets.
  std::uint8_t side = 0;
  bool capital = false;
  /// A condition names it, so its ships must stay in it.
  bool is_in_a_condition = false;
};

/// Ships that jump in. Positions are in the player's frame.
struct Spawn {
  ShipTypeId type = 0;
  std::uint8_t side = 0;
  std::uint32_t count = 1;
  UnitId unit = no_unit;
  /// `at` and `to` are measured from the player's ship, and not from the origin.
  bool near_player = false;
  glm::vec3 at{0};
  /// A capital ship's station, or a squadron's post.
  glm::vec3 to{0};
  /// Squadrons arrive up to this far from `at`.
  float spread = 0;
  Job job = Job::hunt;
  /// What it strikes at, hunts, escorts or defends.
  UnitId target = no_unit;
  /// Divides the damage that it takes.
  float armour = 1;
  /// Divides its pilots' aiming errors and pauses, and multiplies their chances against missiles.
  float skill = 1;
};

/// Something that the player does.
enum class Deed : std::uint8_t { kill, torpedo, boost, drift, missile, flare, power, order, focus, repair, death };
inline constexpr std::array<std::string_view, 11> deed_names{"kill",  "torpedo", "boost", "drift",  "missile", "flare",
                                                             "power", "order",   "focus", "repair", "death"};

/// Such a deed counts in ticks.
constexpr bool is_held(Deed deed) { return deed == Deed::boost || deed == Deed::drift; }

enum class Test : std::uint8_t { never, elapsed, destroyed, damaged, arrived, reach, did };

/// Time and deeds count from when its objective was given, or its trigger began to wait.
struct Condition {
  Test test = Test::never;
  UnitId unit = no_unit;
  /// With `destroyed`: these parts of the unit's ships, and not the ships.
  std::optional<PartKind> parts;
  Deed deed = Deed::kill;
  /// Of ticks, ships, parts or deeds. 0: all that have come.
  std::uint32_t count = 0;
  /// With `damaged`: the share of its health that the unit has fallen below.
  float health = 0;
  glm::vec3 point{0};
  float radius = 0;
};

/// Triggers and objectives are numbered together, in the order of the file.
using BeatId = std::uint16_t;

struct Objective {
  BeatId beat = 0;
  std::string text;
  /// Teaches the controls while the objective is open. See fill_prompt.
  std::string prompt;
  /// Why the mission was lost, if this fails.
  std::string defeat;
  /// Why it was lost, if this has become impossible.
  std::string impossible_reason;
  /// If it is never done, it is something to prevent, and is met by winning.
  Condition done;
  Condition failed;
  /// The ships to point the player at, if not those of `done`.
  UnitId mark = no_unit;
  /// Failing it does not lose the mission.
  bool bonus = false;
};

struct RadioLine {
  std::string speaker;
  std::string text;
  bool hostile = false;
};

/// A stretch of one of the script's lists.
struct Slice {
  std::uint16_t begin = 0;
  std::uint16_t end = 0;
};

/// Fires once.
struct Trigger {
  BeatId beat = 0;
  /// It begins to wait when all of these have fired or been done.
  std::vector<BeatId> after;
  /// It fires at whichever comes first.
  Condition when;
  std::optional<std::uint32_t> wait_ticks;

  std::vector<Spawn> spawns;
  Slice radio;
  Slice objectives;
  bool checkpoint = false;
  /// If not empty, it ends the mission for this reason.
  std::string victory;
  std::string defeat;
};

struct Script {
  std::vector<Unit> units;
  std::vector<Trigger> triggers;
  std::vector<Objective> objectives;
  std::vector<RadioLine> radio;
};

/// What a prompt may name in braces, as in "Hold {boost} to boost".
inline constexpr std::array<std::string_view, 23> prompt_controls{"aim",
                                                                  "faster",
                                                                  "slower",
                                                                  "roll_left",
                                                                  "roll_right",
                                                                  "boost",
                                                                  "drift",
                                                                  "guns",
                                                                  "missile",
                                                                  "flare",
                                                                  "target_ahead",
                                                                  "target_attacker",
                                                                  "target_objective",
                                                                  "power_engines",
                                                                  "power_guns",
                                                                  "power_shields",
                                                                  "wing_attack",
                                                                  "wing_cover",
                                                                  "focus",
                                                                  "look_back",
                                                                  "cockpit_view",
                                                                  "tactical_view",
                                                                  "pause"};

/// Replaces each name in braces with `label(name)`. A brace that is never closed stays as it is.
std::string fill_prompt(std::string_view prompt, std::function_ref<std::string(std::string_view)> label);

}  // namespace myriad::content
