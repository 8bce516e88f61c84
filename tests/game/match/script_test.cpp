#include <gmock/gmock.h>

#include <algorithm>
#include <format>

#include "engine/core/error.hpp"
#include "engine/core/files.hpp"
#include "engine/core/parallel.hpp"
#include "tests/game/match/scripted.hpp"
#include "tests/paths.hpp"

namespace myriad::match {
namespace {

using sim::Status;
using sim::Winner;

TEST(Script, ATriggerWaitsForWhatItFollowsAndThenForItsTime) {
  Match match = start_script(R"(
[[triggers]]
radio = [{ from = "A", text = "One" }, { from = "B", text = "Two {}", hostile = true }]
objectives = [{ name = "gate", text = "Go", prompt = "Hold {boost}", done = { reach = [0, 0, -600], radius = 100 } }]
[[triggers]]
after = ["gate"]
seconds = 2
victory = "There."
)");
  run(match, 1);
  EXPECT_EQ(hud_of(match).instruction, "Go");
  EXPECT_EQ(hud_of(match).mission.prompt, "Hold {boost}");
  EXPECT_NEAR(hud_of(match).mission.waypoint.value().range, 500, 2);
  EXPECT_EQ(hud_of(match).mission.radio.value().speaker, "A");
  run(match, 2);
  EXPECT_EQ(hud_of(match).mission.radio.value().text, "Two {}");
  run_out(match, 20);
  EXPECT_NEAR(content::to_seconds(match.ticks()), 7, 0.1);
  EXPECT_EQ(outcome_of(match.world()).value().reason, "There.");
  EXPECT_EQ(hud_of(match).mission.goals.at(0).status, Status::done);
  EXPECT_FALSE(hud_of(match).mission.radio || hud_of(match).mission.waypoint);
}

TEST(Script, AFailedBonusCostsAMedalAndAnyOtherFailureTheMission) {
  constexpr std::string_view script = R"(
campaign = { place = [0, 0], system = "Test" }
[[triggers]]
objectives = [
  { text = "Never boost", failed = { did = "boost" }, bonus = true },
  { text = "Never flare", failed = { did = "flare" }, defeat = "Seen." },
]
[[triggers]]
seconds = 3
victory = "Done."
)";
  const auto fly = [&](const sim::Command& command) {
    Match match = start_script(script);
    match.control(command);
    run_out(match, 5);
    const Outcome outcome = outcome_of(match.world()).value();
    return std::tuple(std::string(outcome.reason), outcome.bonus, outcome.medal);
  };
  sim::Command flare;
  flare.presses.add(sim::Press::flare);
  EXPECT_EQ(fly({}), std::tuple("Done.", true, content::Medal::gold));
  EXPECT_EQ(fly({.boost = true}), std::tuple("Done.", false, content::Medal::bronze));
  EXPECT_EQ(fly(flare), std::tuple("Seen.", false, content::Medal::none));
}

TEST(Script, TheHudPointsAtAUnitAndCountsItDown) {
  Match match = start_script(R"(
[[triggers]]
spawns = [
  { ship = "dominion_fighter", job = "travel", at = [0, 0, -400], to = [0, 5000, 0] },
  { unit = "prey", ship = "dominion_bomber", count = 2, job = "travel", at = [0, 0, -900], to = [0, 0, -4000] },
]
objectives = [{ name = "kill", text = "Kill", done = { destroyed = "prey" } }]
[[triggers]]
after = ["kill"]
victory = "Dead."
)",
                             PilotKind::ace);
  run(match, 1);
  EXPECT_EQ(hud_of(match).objective.value().title, "Maul bomber");
  EXPECT_EQ(hud_of(match).marks.size(), 2U);
  while (hud_of(match).mission.goals.at(0).count == 0 && match.ticks() < 3600) match.tick();
  EXPECT_EQ(hud_of(match).mission.goals.at(0).count, 1U);
  EXPECT_EQ(hud_of(match).mission.goals.at(0).total, 2U);
  run_out(match, 60);
  EXPECT_EQ(match.winner(), Winner::player);
}

TEST(Script, StrikersKillTheirTargetAndShipsArriveWhereTheyAreSent) {
  Match match = start_script(R"(
[[triggers]]
spawns = [
  { unit = "spared", ship = "concord_tender", at = [2000, 0, 800], to = [2000, 0, 0], armour = 0.1 },
  { unit = "doomed", ship = "concord_tender", at = [4000, 0, 0], armour = 0.1 },
  { ship = "dominion_bomber", count = 5, job = "strike", target = "doomed", at = [1500, 0, 0] },
]
objectives = [
  { text = "Arrive", done = { arrived = "spared" } },
  { text = "Guard", failed = { destroyed = "doomed" }, defeat = "Lost." },
]
)");
  run_out(match, 90);
  EXPECT_EQ(outcome_of(match.world()).value().reason, "Lost.");
  EXPECT_EQ(hud_of(match).mission.goals.at(0).status, Status::done);
  EXPECT_EQ(match.world().story.units.at(0).lost, 0U);
}

TEST(Script, TheManualsExampleIsWonByTheAceAndLostByAnIdlePlayer) {
  const std::string manual = read_file(get_source_path("docs/missions.md"));
  const std::size_t begin = manual.find("title = ");
  const auto content = content_with(manual.substr(begin, manual.find("```", begin) - begin), "");
  for (const PilotKind pilot : {PilotKind::ace, PilotKind::idle}) {
    Match match(content, {.setup = {.mission = "test"}, .pilot = pilot});
    run_out(match, 300);
    EXPECT_EQ(match.winner(), pilot == PilotKind::ace ? Winner::player : Winner::enemy);
  }
}

constexpr std::string_view deadly_script = R"(
lives = 2
danger = 10
[[triggers]]
name = "safe"
seconds = 2
checkpoint = true
[[triggers]]
after = ["safe"]
seconds = 1
spawns = [{ ship = "dominion_sabre", count = 8, near_player = true, at = [0, 0, 500], skill = 4 }]
)";

TEST(Checkpoint, ARestartRestoresTheLivesKeepsTheDeathsAndIsNoRewind) {
  Match match = start_script(deadly_script, PilotKind::idle);
  run(match, 1);
  match.restart_from_checkpoint();
  EXPECT_EQ(match.ticks(), 60U);
  run_out(match, 200);
  const sim::Tick end = match.ticks();
  EXPECT_EQ(outcome_of(match.world()).value().reason, "You were shot down.");
  EXPECT_EQ(hud_of(match).mission.lives, 0U);

  match.restart_from_checkpoint();
  Snapshot snapshot;
  match.publish(snapshot);
  EXPECT_EQ(snapshot.tick, 120U);
  EXPECT_FALSE(snapshot.outcome || snapshot.timeline.rewound);
  EXPECT_EQ(snapshot.huds[0].mission.lives, 2U);
  EXPECT_EQ(snapshot.huds[0].record.deaths, 2U);
  run(match, 5);
  EXPECT_EQ(match.world().fleets[sim::enemy_side].ships, 8U);
  EXPECT_GT(end, match.ticks());
}

TEST(Checkpoint, ARestartDoesNotWashARewindClean) {
  Match match = start_script(deadly_script);
  run(match, 4);
  match.seek(60, 1e9);
  match.take_over();
  match.restart_from_checkpoint();
  EXPECT_EQ(match.ticks(), 60U);
  run(match, 3);
  match.restart_from_checkpoint();
  Snapshot snapshot;
  match.publish(snapshot);
  EXPECT_EQ(snapshot.tick, 120U);
  EXPECT_TRUE(snapshot.timeline.rewound);
}

TEST(Script, NobodyHarmsAShipThatIsMindedAndItHoldsItsFire) {
  Match match = start_script(deadly_script);
  while (match.ticks() < 1200 && hud_of(match).threats.empty()) match.tick();
  ASSERT_FALSE(hud_of(match).threats.empty());
  const float hull = hud_of(match).hull;
  match.control({.guns = true, .hands_off = true});
  run(match, 20);
  EXPECT_THAT(hud_of(match).threats, testing::IsEmpty());
  EXPECT_EQ(hud_of(match).hull, hull);
  EXPECT_EQ(hud_of(match).record.deaths + hud_of(match).record.shots, 0U);
}

TEST(Script, AMissionReplaysAndRunsOnAnyThreadCountToTheSameState) {
  for (const char* name : {"rearguard", "survival"}) {
    const Options options{.setup = {.mission = name}, .pilot = PilotKind::ace};
    Match one = start(options);
    Match two = start(options);
    with_threads(1, [&] { run(one, 75); });
    with_threads(2, [&] { run(two, 75); });
    EXPECT_EQ(hash_of(one), hash_of(two)) << name;
    two.seek(0, 1e9);
    run(two, 75);
    EXPECT_EQ(hash_of(one), hash_of(two)) << name;
  }
}

TEST(Script, APromptsControlsAreFilledInAndNothingElseIs) {
  const auto label = [](std::string_view name) { return std::format("{{{}!}}", name); };
  EXPECT_EQ(content::fill_prompt("{a} and {b}} {c", label), "{a!} and {b!}} {c");
}

struct Mistake {
  /// The fault is on its last line.
  std::string text;
  std::string cause;
};

class BrokenScript : public testing::TestWithParam<Mistake> {};

TEST_P(BrokenScript, IsRefusedWithFileLineAndCause) {
  const auto line = std::ranges::count(empty_mission, '\n') + std::ranges::count(GetParam().text, '\n') + 1;
  EXPECT_THAT([&] { content_with(GetParam().text); }, testing::ThrowsMessage<Error>(testing::ContainsRegex(std::format(
                                                          "test.toml:{}: [^\n]*{}", line, GetParam().cause))));
}

/// A trigger that has spawned the units "craft" and "ship", and then `line`.
Mistake in_trigger(std::string_view line, std::string_view cause) {
  return {std::format(R"([[triggers]]
name = "first"
spawns = [{{ unit = "craft", ship = "dominion_fighter", at = [0, 0, 0] }}, {{ unit = "ship", ship = "concord_frigate", at = [0, 0, 0] }}]
[[triggers]]
{})",
                      line),
          std::string(cause)};
}

Mistake in_campaign(std::string_view line, std::string_view cause) {
  return {std::format("[[triggers]]\n[campaign]\nplace = [0, 0]\nsystem = 'Test'\n{}", line), std::string(cause)};
}

INSTANTIATE_TEST_SUITE_P(
    Script, BrokenScript,
    testing::Values(
        in_trigger("after = ['later']", "'later', which is not a trigger or an objective above"),
        in_trigger("name = 'me'\nafter = ['me']", "'me', which is not a trigger"),
        in_trigger("name = 'first'", "which another trigger or objective has"),
        in_trigger("when = { destroyed = 'ghost' }", "'ghost', which is not a unit"),
        in_trigger("when = { destroyed = 'craft', seconds = 3 }", "must have exactly one of"),
        in_trigger("when = { destroyed = 'craft', parts = 'turret' }", "needs a unit of capital ships"),
        in_trigger("when = { did = 'dance' }", "'did' is 'dance'"),
        in_trigger("seconds = -1", "must be a number from 0 to 3600"),
        in_trigger("victory = 'Yes'\ndefeat = 'No'", "cannot go with 'victory'"),
        in_trigger("victory = ''", "must be one line of 1 to 200 letters"),
        in_trigger("spawns = [{ ship = 'dominion_fighter', count = 1001, at = [0, 0, 0] }]", "from 1 to 1000"),
        in_trigger("spawns = [{ ship = 'dominion_frigate', count = 64, at = [0, 0, 0] }]", "limit of 64 capital ships"),
        in_trigger("spawns = [{ unit = 'craft', ship = 'concord_fighter', at = [0, 0, 0] }]", "must hold one side's"),
        in_trigger("spawns = [{ ship = 'dominion_bomber', job = 'strike', target = 'craft', at = [0, 0, 0] }]",
                   "must be enemy capital ships"),
        in_trigger("objectives = [{ text = 'Go' }]", "or 'failed' must be given"),
        in_trigger("objectives = [{ text = 'Go', failed = { seconds = 1 } }]", "'defeat' is missing"),
        in_trigger("objectives = [{ text = 'Go', done = { seconds = 1 }, prompt = '{bost}' }]", "the control 'bost'"),
        in_campaign("needs = ['nowhere']", "'nowhere', which is not a mission"),
        in_campaign("needs = ['test']", "cannot be flown before this mission"),
        in_campaign("unlocks_ships = ['concord_carrier']", "which the player cannot have"),
        in_campaign("unlocks_weapons = ['sling']", "'sling', which is not a weapon"),
        in_campaign("gold = { bonus = true }", "no objective is a bonus")));

}  // namespace
}  // namespace myriad::match
