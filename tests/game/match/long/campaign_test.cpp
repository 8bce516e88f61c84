#include <gmock/gmock.h>

#include "tests/game/match/battles.hpp"

namespace myriad::match {
namespace {

TEST(WholeCampaign, TheAceWinsTheSmallerMissionsOnOtherSeedsAndAnIdlePlayerNever) {
  for (const content::Mission* mission : campaign_of(*game_content())) {
    if (mission->ships > 0) continue;
    int wins = 0;
    for (std::uint64_t seed = 2; seed <= 5; ++seed) {
      wins += fly_mission(mission->name, PilotKind::ace, seed).won ? 1 : 0;
      EXPECT_FALSE(fly_mission(mission->name, PilotKind::idle, seed).won) << mission->name << ' ' << seed;
    }
    EXPECT_GE(wins, 3) << mission->name;
  }
}

TEST(WholeCampaign, TheAceWinsTheFinale) {
  EXPECT_EQ(find_mission(*game_content(), "myriad").ships, 10'000U);
  EXPECT_TRUE(fly_mission("myriad", PilotKind::ace).won);
}

TEST(WholeCampaign, AnIdlePlayerLosesTheFinale) { EXPECT_FALSE(fly_mission("myriad", PilotKind::idle).won); }

}  // namespace
}  // namespace myriad::match
