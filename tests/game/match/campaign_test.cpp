// The campaign as it ships. The finale, and other seeds, are in the folder `long`.
#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "tests/game/match/battles.hpp"

namespace myriad::match {
namespace {

class SmallerMission : public testing::TestWithParam<const char*> {};

TEST_P(SmallerMission, IsWonByTheAceInAboutThreeToEightMinutes) {
  const Sortie sortie = fly_mission(GetParam(), PilotKind::ace);
  EXPECT_TRUE(sortie.won);
  EXPECT_GT(sortie.seconds, 160);
}

TEST_P(SmallerMission, IsNotWonByAnIdlePlayer) { EXPECT_FALSE(fly_mission(GetParam(), PilotKind::idle).won); }

INSTANTIATE_TEST_SUITE_P(Campaign, SmallerMission,
                         testing::Values("first_light", "long_haul", "thunderhead", "shoals", "knife_work", "sable",
                                         "rearguard"),
                         [](const auto& test) { return test.param; });

TEST(Campaign, ANoviceGetsThroughTheFirstLesson) { EXPECT_TRUE(fly_mission("first_light", PilotKind::novice).won); }

TEST(Campaign, EightMissionsBranchFromOneAndEachHasItsOwnSkyAndAllItsParts) {
  const auto missions = campaign_of(*game_content());
  ASSERT_EQ(missions.size(), 8U);
  std::set<std::string> skies{"ember"};
  std::set<std::string> earlier;
  for (const content::Mission* mission : missions) {
    SCOPED_TRACE(mission->name);
    EXPECT_EQ(mission->chapter->needs.empty(), earlier.empty());
    EXPECT_THAT(mission->chapter->needs, testing::IsSubsetOf(earlier));
    earlier.insert(mission->name);
    EXPECT_TRUE(skies.insert(mission->sky).second);
    EXPECT_FALSE(mission->story.empty() || mission->bonus.empty() || mission->script.radio.empty());
    EXPECT_TRUE(std::ranges::any_of(mission->script.triggers, &content::Trigger::checkpoint));
  }
  EXPECT_EQ(missions[1]->chapter->needs, missions[2]->chapter->needs);
}

TEST(Campaign, EachMedalAsksForTheOneBelowAndMore) {
  using content::Medal;
  const content::Mission mission{.silver = {.bonus = true},
                                 .gold = {.least_score = 500, .most_deaths = 0, .most_ticks = content::to_ticks(65)}};
  EXPECT_EQ(medal_for(mission, {true, 500, 0, 3900}), Medal::gold);
  EXPECT_EQ(medal_for(mission, {true, 499, 0, 3900}), Medal::silver);
  EXPECT_EQ(medal_for(mission, {true, 500, 1, 3900}), Medal::silver);
  EXPECT_EQ(medal_for(mission, {true, 500, 0, 3901}), Medal::silver);
  EXPECT_EQ(medal_for(mission, {false, 500, 0, 3900}), Medal::bronze);
  EXPECT_EQ(describe(mission, Medal::silver), "Meet the bonus goal");
  EXPECT_EQ(describe(mission, Medal::gold), "Score 500 and never be shot down and finish within 1:05");
}

TEST(Campaign, AMedalThatAsksForNothingMoreReplacesTheOneBelow) {
  using testing::FieldsAre;
  const content::Mission mission{.gold = {.most_deaths = 0}};
  EXPECT_THAT(list_medal_terms(mission), testing::ElementsAre(FieldsAre(content::Medal::silver, "Win"),
                                                              FieldsAre(content::Medal::gold, "+ Never be shot down")));
}

}  // namespace
}  // namespace myriad::match
