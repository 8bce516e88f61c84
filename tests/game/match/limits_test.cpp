#include <gmock/gmock.h>

#include <limits>
#include <thread>

#include "engine/core/error.hpp"
#include "game/match/mover_pool.hpp"
#include "tests/game/match/scripted.hpp"

namespace myriad::match {
namespace {

TEST(Limits, TheScoreSaturates) {
  constexpr std::uint32_t max_score = std::numeric_limits<std::uint32_t>::max();
  sim::Record record{.score = max_score - 700};
  EXPECT_EQ(add_points(record, 100, 5), 500U);
  EXPECT_EQ(add_points(record, std::uint64_t{1} << 31U, 2), 200U);
  EXPECT_EQ(record.score, max_score);
}

TEST(Limits, ABattleOfHarmlessWeaponsEndsInAWithdrawal) {
  for (const float damage : {0.0F, 1e-6F}) {
    auto content = std::make_shared<content::Content>(*game_content());
    for (content::Weapon& weapon : content->weapons) weapon.damage = damage;
    content->rules.flight.ram_damage = 0;
    Match match(content,
                {.setup = {.fleet_sizes = {1, 1}, .carriers = {0, 0}, .clumps = false}, .pilot = PilotKind::ace});
    run_out(match, damage == 0 ? 181 : 1081);
    EXPECT_GT(match.world().seats[0].record.hits, 0U);
    EXPECT_THAT(outcome_of(match.world()).value_or(Outcome{}).reason, testing::EndsWith("withdraws.")) << damage;
  }
}

TEST(Limits, TheRocksOfAllFrontsCountTogether) {
  const std::string head = "based_on = 'fleet_battle'\nships_per_front = 500\nrocks.count = 10000\n";
  const auto refuses = testing::ThrowsMessage<Error>(testing::HasSubstr("over the limit of 2000000"));
  EXPECT_THAT([&] { content_with("ships = 100500", head); }, refuses);
  EXPECT_THAT([&] { Match(content_with("ships = 100000", head), {.setup = {.mission = "test", .ships = 100'500}}); },
              refuses);
}

TEST(Ammunition, TheHudsCapacityFollowsTheLauncherAndTheUpgrades) {
  const Hud stock = hud_of(start({}));
  const Hud swarm = hud_of(start({.setup = {.launcher = "swarm_missile"}}));
  EXPECT_NE(swarm.missile_capacity, stock.missile_capacity);
  EXPECT_EQ(swarm.missile_capacity, swarm.missiles);

  sim::World world = start({}).world();
  world.seats[0].perks[std::to_underlying(content::Perk::missiles)] = 3;
  Hud upgraded;
  read_hud(world, 0, upgraded);
  EXPECT_EQ(upgraded.missile_capacity, 3 * stock.missiles);
  EXPECT_EQ(upgraded.flare_capacity, 3 * stock.flares);
}

TEST(RunSummary, IsThatOfTheEndOfTheTimelineWhileAnEarlierTickIsShown) {
  Match match = start({.setup = {.mission = "survival"}, .pilot = PilotKind::ace});
  run(match, 60);
  const std::uint32_t score = match.world().seats[0].record.score;
  ASSERT_TRUE(match.seek(60, 1e9));
  match.tick();
  Snapshot snapshot;
  match.publish(snapshot);
  EXPECT_LT(snapshot.huds[0].record.score, score);
  EXPECT_EQ(snapshot.run.record.score, score);
  EXPECT_EQ(snapshot.run.ticks, content::to_ticks(60));

  match.take_over();
  match.publish(snapshot);
  EXPECT_EQ(snapshot.run.ticks, 61U);
}

TEST(MoverPool, ReusesOnlyMoversThatTheirLastHolderHasReleased) {
  std::optional<MoverPool> pool(std::in_place);
  std::shared_ptr<sim::Movers> held = pool->acquire();
  held->first_wreck = 7;
  const std::shared_ptr<sim::Movers> other = pool->acquire();
  EXPECT_EQ(other->first_wreck, 0U);
  std::jthread([&] { held.reset(); }).join();
  EXPECT_EQ(pool->acquire()->first_wreck, 7U);
  // `other` outlives its pool.
  pool.reset();
}

}  // namespace
}  // namespace myriad::match
