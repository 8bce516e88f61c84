#include <gmock/gmock.h>

#include <format>

#include "tests/game/match/scripted.hpp"

namespace myriad::match {
namespace {

/// A mission whose only objective has `condition`. It begins with `spawns`, and has `later_triggers` at its end.
Match start_objective(std::string_view spawns, std::string_view condition, std::string_view later_triggers = "",
                      PilotKind pilot = PilotKind::idle) {
  return start_script(std::format(R"(lives = 3
[[triggers]]
spawns = [{}]
objectives = [{{ name = "goal", text = "The goal", done = {} }}]
[[triggers]]
after = ["goal"]
victory = "Won."
{})",
                                  spawns, condition, later_triggers),
                      pilot);
}

std::string get_reason(const Match& match) {
  const std::optional<Outcome> outcome = outcome_of(match.world());
  return outcome ? std::string(outcome->reason) : "open";
}

constexpr std::string_view impossible_goal = "This can no longer be done: The goal";
constexpr std::string_view doomed_tender =
    R"({ unit = "tender", ship = "concord_tender", at = [3000, 0, 0], to = [3000, 0, -5000], armour = 0.01 },
       { ship = "dominion_bomber", count = 8, job = "strike", target = "tender", at = [3200, 200, -1200] })";
constexpr std::string_view two_enemies =
    R"({ unit = "pair", ship = "dominion_fighter", count = 2, job = "travel", at = [5000, 0, 0], to = [5000, 0, 9000] },
       { unit = "frigate", ship = "concord_frigate", at = [-3000, 0, 0] })";

TEST(Reachability, LosingTheShipThatMustArriveIsADefeat) {
  Match match = start_objective(doomed_tender, R"({ arrived = "tender" })");
  run_out(match, 120);
  EXPECT_EQ(match.winner(), sim::Winner::enemy);
  EXPECT_EQ(get_reason(match), impossible_goal);
  EXPECT_EQ(match.world().story.units[0].lost, 1U);
  EXPECT_EQ(hud_of(match).mission.goals.at(0).status, sim::Status::failed);
}

TEST(Reachability, EachKindOfConditionIsJudgedByWhatIsLeft) {
  const std::vector<std::pair<std::string_view, std::string_view>> impossible_and_possible{
      {R"({ destroyed = "pair", count = 3 })", R"({ destroyed = "pair", count = 2 })"},
      {R"({ arrived = "pair", count = 3 })", R"({ arrived = "pair", count = 2 })"},
      {R"({ destroyed = "frigate", parts = "hangar" })", R"({ destroyed = "frigate", parts = "turret" })"},
      {R"({ did = "kill", count = 3 })", R"({ did = "kill", count = 2 })"},
      {R"({ did = "death", count = 4 })", R"({ did = "death", count = 3 })"},
      {R"({ did = "repair" })", R"({ did = "torpedo" })"},
      {"{ reach = [10000, 10000, 10000], radius = 10 }", "{ reach = [9000, 0, 0], radius = 10 }"}};
  for (const auto& [impossible, possible] : impossible_and_possible) {
    for (const std::string_view condition : {impossible, possible}) {
      Match match = start_objective(two_enemies, condition);
      run_out(match, 4);
      EXPECT_EQ(get_reason(match), condition == impossible ? impossible_goal : "open") << condition;
    }
  }
}

TEST(Reachability, ALaterSpawnCountsOnlyIfItsTriggerCanFire) {
  const auto play = [](std::string_view trigger_keys) {
    const std::string later = std::format("[[triggers]]\n{}\nspawns = [{}]", trigger_keys, two_enemies);
    Match match = start_objective(two_enemies, R"({ destroyed = "pair", count = 3 })", later);
    run_out(match, 2);
    return get_reason(match);
  };
  EXPECT_EQ(play("seconds = 600"), "open");
  EXPECT_EQ(play(R"(when = { destroyed = "pair" })"), "open");
  EXPECT_EQ(play(R"(after = ["goal"])"), impossible_goal);
}

TEST(Reachability, AnotherVictoryOrAnImminentScriptedDefeatTakesPrecedence) {
  for (const std::string_view ending : {"victory", "defeat"}) {
    Match match = start_objective(two_enemies, R"({ did = "repair" })",
                                  std::format("[[triggers]]\nseconds = 5\n{} = 'Scripted.'", ending));
    run_out(match, 10);
    EXPECT_EQ(get_reason(match), "Scripted.");
  }
}

TEST(Reachability, AVictoryThatFollowsAFailedBonusIsLost) {
  Match match = start_script(R"(
[[triggers]]
objectives = [{ name = "bonus", text = "Hurry", done = { did = "flare" }, failed = { seconds = 1 }, bonus = true }]
[[triggers]]
after = ["bonus"]
victory = "Won."
)");
  run_out(match, 3);
  EXPECT_EQ(get_reason(match), "The mission can no longer be won.");
}

TEST(Reachability, ADeadPlayerTakesNoShipOutOfAConvoy) {
  Match match = start_script(R"(danger = 10
[[triggers]]
spawns = [
  { ship = "concord_frigate", at = [0, 0, -500] },
  { unit = "convoy", ship = "concord_bomber", count = 2, job = "travel", at = [2500, 0, 0], to = [2500, 0, -2500] },
]
objectives = [{ name = "home", text = "Escort", done = { arrived = "convoy", count = 2 } }]
[[triggers]]
after = ["home"]
victory = "Home."
)",
                             PilotKind::idle);
  run_out(match, 120);
  EXPECT_GT(match.world().seats[0].record.deaths, 0U);
  EXPECT_EQ(get_reason(match), "Home.");
}

}  // namespace
}  // namespace myriad::match
