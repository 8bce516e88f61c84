#include <gmock/gmock.h>

#include <algorithm>

#include "game/sim/step.hpp"
#include "tests/game/match/scripted.hpp"

namespace myriad::match {
namespace {

/// Sitting ducks, each of which leaves missiles.
constexpr std::string_view easy_waves = R"(
lives = 1
danger = 0
[survival]
rest_seconds = 1
choice_seconds = 5
distance = 700
menace = 0
waves_per_attacker = 9
wave_score = 1000
waves = [
  { ship = "dominion_bomber", growth = 1, armour = 0.01 },
  { ship = "dominion_bomber", count = 4, first = 3, every = 2, armour = 0.01 },
]
pickups = { seconds = 60, reach = 2000, missiles = 1 }
upgrades = [
  { title = "Racks", text = "Twice the missiles.", missiles = 2 },
  { title = "Life", text = "One more.", lives = 1 },
  { title = "Friend", text = "One more.", wingmen = 1 },
  { title = "Useless", text = "A fighter cannot carry it.", weapon = "torpedo" },
]
)";

template <class Done>
void run_until(Match& match, const Done& done) {
  const sim::Tick end = match.ticks() + content::to_ticks(200);
  while (!done(hud_of(match).mission.wave.value()) && match.ticks() < end) match.tick();
  ASSERT_LT(match.ticks(), end);
}

TEST(Survival, WavesGrowKillsLeavePickupsAndEachUpgradeIsTakenOnce) {
  Match match = start_script(easy_waves, PilotKind::ace);
  std::vector<std::uint32_t> sizes;
  std::vector<std::size_t> offers;
  int pickups = 0;
  for (std::uint32_t number = 1; number <= 4; ++number) {
    run_until(match, [](const WaveView& wave) { return wave.enemies > 0; });
    sizes.push_back(hud_of(match).mission.wave.value().enemies);
    run_until(match, [&](const WaveView& wave) {
      pickups += static_cast<int>(std::ranges::count(match.last_events(), sim::EventKind::pickup, &sim::Event::kind));
      return wave.number > number;
    });
    offers.push_back(hud_of(match).mission.wave.value().offer.size());
  }
  EXPECT_THAT(sizes, testing::ElementsAre(1, 2, 7, 4));
  EXPECT_THAT(offers, testing::ElementsAre(3, 2, 1, 0));
  EXPECT_GT(pickups, 5);
  run(match, 2);
  EXPECT_EQ(hud_of(match).mission.lives, 2U);
  EXPECT_EQ(hud_of(match).wing.size(), 1U);
  EXPECT_GT(hud_of(match).missiles, 6U);
  EXPECT_GT(hud_of(match).record.score, 10'000U);
}

TEST(Survival, AnOfferWaitsForAChoiceThatIsOnItAndInTheEndTakesTheFirst) {
  const auto taken_after = [](std::uint8_t choice) {
    Match flown = start_script(easy_waves, PilotKind::ace);
    run_until(flown, [](const WaveView& wave) { return !wave.offer.empty(); });
    sim::World world = flown.world();
    const auto offer = world.story.wave.offer;
    sim::Movers movers;
    sim::Workspace workspace;
    const sim::Command command{.upgrade = choice};
    while (world.story.wave.offered > 0) step(world, std::span(&command, 1), movers, workspace);
    const auto place =
        std::ranges::find_if(offer, [&](std::uint8_t upgrade) { return world.story.wave.taken[upgrade] > 0; });
    return std::pair(place - offer.begin(), world.tick - flown.ticks());
  };
  EXPECT_THAT(taken_after(2), testing::Pair(2, 1));
  EXPECT_THAT(taken_after(3), testing::Pair(0, 300));
}

TEST(Survival, EndsForEveryPilotAndTheBetterLastsLonger) {
  std::vector<std::uint32_t> waves;
  for (const PilotKind pilot : {PilotKind::idle, PilotKind::novice, PilotKind::ace}) {
    Match match = start({.setup = {.mission = "survival"}, .pilot = pilot});
    run_out(match, 1800);
    ASSERT_EQ(match.winner(), sim::Winner::enemy);
    waves.push_back(outcome_of(match.world()).value().waves);
  }
  EXPECT_EQ(waves[0], 0U);
  EXPECT_GT(waves[1], 0U);
  EXPECT_GT(waves[2], waves[1]);
}

}  // namespace
}  // namespace myriad::match
