#include "game/progress/career.hpp"

#include <gmock/gmock.h>

#include "game/progress/debrief.hpp"

namespace myriad::progress {
namespace {

using content::Medal;
using content::Mission;
using testing::ElementsAre;
using testing::Field;
using testing::IsEmpty;
using testing::Pointee;

auto named(const std::string& name) { return Pointee(Field(&Mission::name, name)); }

/// The game's ships, in a campaign of its own: start, then left or right, then end.
class Campaign : public testing::Test {
 protected:
  Campaign() {
    const Mission plain = find_mission(content, "fleet_battle");
    content.missions = {plain};
    const auto add = [&](std::string name, std::optional<content::Chapter> chapter) {
      content.missions.push_back(plain);
      content.missions.back().name = std::move(name);
      content.missions.back().chapter = std::move(chapter);
    };
    content.weapons.push_back(content.weapons[content.ships[bomber].gun]);
    content.weapons.back().name = content.weapons.back().title = content.weapons.back().role = "prize";
    add("start", {{.place = {0, 0}, .weapons = {static_cast<content::WeaponId>(content.weapons.size() - 1)}}});
    add("left", {{.place = {0.5, 0}, .needs = {"start"}, .ships = {bomber}}});
    add("right", {{.place = {0.5, 1}, .needs = {"start"}, .ships = {bomber}}});
    add("end", {{.place = {1, 0}, .needs = {"left", "right"}}});
    add("waves", std::nullopt);
    content.missions.back().survival.emplace();
    snapshot.content = &content;
    snapshot.run.record.score = 500;
    snapshot.run.ticks = 200 * sim::ticks_per_second;
    snapshot.run.outcome = {.won = true, .medal = Medal::silver};
  }

  Debrief finish(const std::string& mission) {
    snapshot.mission = &find_mission(content, mission);
    return record_run(progress, snapshot, options, "noon");
  }

  sim::Setup setup(const std::string& mission) const { return career.setup_for(find_mission(content, mission), 1); }

  content::Content content = *content::load_content();
  const content::ShipTypeId bomber = *find_ship_type(content, "concord", content::ShipClass::bomber);
  Progress progress;
  Career career{content, progress};
  match::Snapshot snapshot;
  match::Options options;
};

TEST_F(Campaign, WinningOpensBothBranchesAndEitherLeadsOn) {
  EXPECT_THAT(career.missions_ahead(), ElementsAre(named("start")));
  EXPECT_THAT(finish("start").next, ElementsAre(named("left"), named("right")));
  EXPECT_EQ(progress.victories.at("start"), (Victory{Medal::silver, content::Difficulty::normal, false, 500, 200}));
  EXPECT_THAT(finish("right").next, ElementsAre(named("end")));
  EXPECT_THAT(career.missions_ahead(), ElementsAre(named("left"), named("end")));
}

TEST_F(Campaign, OnlyWhatIsUnlockedIsFlownAndEachUnlockIsAnnouncedOnce) {
  progress.choices.ships["end"] = "concord_bomber";
  progress.choices.fits["concord_fighter"].gun = "prize";
  EXPECT_EQ(setup("end").ship, "concord_fighter");
  EXPECT_EQ(setup("end").gun, "");
  EXPECT_THAT(finish("start").unlocked, ElementsAre("prize"));
  EXPECT_EQ(setup("end").gun, "prize");
  EXPECT_THAT(finish("left").unlocked, ElementsAre(content.ships[bomber].title));
  EXPECT_EQ(setup("end").ship, "concord_bomber");
  EXPECT_THAT(finish("right").unlocked, IsEmpty());
}

TEST_F(Campaign, AWorseRunTakesNothingAway) {
  finish("start");
  const Progress before = progress;
  snapshot.run.outcome->medal = Medal::bronze;
  snapshot.run.record.score = 100;
  EXPECT_FALSE(finish("start").best_score);
  snapshot.run.outcome = match::Outcome{.won = false};
  finish("left");
  EXPECT_EQ(progress, before);
}

TEST_F(Campaign, ARewoundWinOpensTheWayButEarnsNoScoreOrMedal) {
  snapshot.timeline.rewound = true;
  EXPECT_EQ(finish("start").outcome.medal, Medal::none);
  EXPECT_EQ(progress.victories.at("start"), Victory{});
  EXPECT_EQ(finish("waves").rank, std::nullopt);
  EXPECT_THAT(progress.scores, IsEmpty());
}

TEST_F(Campaign, AScriptedPilotOrAnAlteredMissionLeavesNoTrace) {
  for (const match::Options& unfair :
       {match::Options{.pilot = match::PilotKind::ace}, match::Options{.setup = {.ships = 20}}}) {
    options = unfair;
    EXPECT_EQ(finish("start").outcome.medal, Medal::none);
    finish("waves");
    EXPECT_EQ(progress, Progress{});
  }
}

TEST_F(Campaign, ASurvivalRunThatIsGivenUpKeepsItsScore) {
  snapshot.run.outcome.reset();
  snapshot.run.waves_cleared = 3;
  const Debrief debrief = finish("waves");
  EXPECT_EQ(debrief.rank, 0U);
  EXPECT_THAT(debrief.table, ElementsAre(testing::AllOf(Field(&HighScore::score, 500), Field(&HighScore::waves, 3))));
}

TEST_F(Campaign, ChoicesOfAMissingModGiveWayToTheGamesOwn) {
  progress.choices.skirmish = {.mission = "gone", .sky = "gone", .side = "gone"};
  progress.choices.ships["fleet_battle"] = "gone";
  progress.choices.fits["concord_fighter"] = {"gone", "gone"};
  const sim::Setup skirmish = career.skirmish_setup();
  EXPECT_THAT(
      (std::array{skirmish.mission, skirmish.sky, skirmish.side, skirmish.ship, skirmish.gun, skirmish.launcher}),
      ElementsAre("fleet_battle", "ember", "concord", "concord_fighter", "", ""));
  progress.choices.skirmish.side = "dominion";
  EXPECT_EQ(career.skirmish_setup().ship, "dominion_fighter");
}

}  // namespace
}  // namespace myriad::progress
