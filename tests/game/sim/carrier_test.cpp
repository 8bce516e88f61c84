#include <gmock/gmock.h>

#include <algorithm>
#include <bit>

#include "game/sim/ai/objectives.hpp"
#include "game/sim/geometry.hpp"
#include "game/sim/parts.hpp"
#include "game/sim/targets.hpp"
#include "tests/game/sim/scene.hpp"

namespace myriad::sim {
namespace {

using content::PartKind;

/// Hits each part of that kind hard enough to destroy it, and says whether they are all gone.
bool destroy(Scene& scene, Side side, PartKind kind) {
  const Capital& carrier = scene.carrier(side);
  const auto& parts = type_of(scene.world, carrier).parts;
  for (std::size_t part = 0; part < parts.size(); ++part) {
    if (parts[part].kind == kind) scene.hit(carrier.ship, static_cast<PartId>(part), 1e7F);
  }
  return standing(scene.world, carrier, kind) == 0;
}

TEST(Carrier, ComesApartInOrder) {
  Scene scene({}, [](content::Content& content) { content.rules.seat.opening_ticks = 0; });
  const auto advice = [&] {
    scene.run(0.2F);
    return scene.seat().advice;
  };
  for (const PartKind kind : {PartKind::section, PartKind::turret, PartKind::hangar, PartKind::reactor}) {
    EXPECT_FALSE(destroy(scene, enemy_side, kind));
  }
  EXPECT_EQ(advice(), Advice::destroy_shields);
  EXPECT_TRUE(destroy(scene, enemy_side, PartKind::shield));
  EXPECT_FALSE(destroy(scene, enemy_side, PartKind::reactor));
  EXPECT_TRUE(destroy(scene, enemy_side, PartKind::turret));
  EXPECT_EQ(advice(), Advice::destroy_hangars);
  EXPECT_TRUE(destroy(scene, enemy_side, PartKind::hangar));
  EXPECT_EQ(advice(), Advice::destroy_reactor);
  EXPECT_THAT(scene.world.fleets[enemy_side].carrier_health, testing::AllOf(testing::Gt(0), testing::Lt(0.5F)));
  EXPECT_EQ(scene.world.winner, Winner::none);
}

TEST(Carrier, DiesInStagesLosesTheBattleAndLeavesSolidWrecks) {
  for (const Side side : both_sides) {
    Scene scene;
    scene.add_drone("dominion_fighter", {0, 500, 0}, world_up);
    for (const PartKind kind : {PartKind::shield, PartKind::hangar, PartKind::reactor}) destroy(scene, side, kind);
    scene.run(5);
    EXPECT_GT(scene.count(EventKind::death_blast), 10);
    EXPECT_EQ(scene.world.winner, Winner::none);
    scene.run(20);
    EXPECT_EQ(scene.count(EventKind::break_up), 1);
    EXPECT_EQ(scene.world.winner, side == enemy_side ? Winner::player : Winner::enemy);
    ASSERT_EQ(scene.world.wrecks.size(), type_of(scene.world, scene.carrier(side)).fragments.size());

    scene.place_player(scene.world.wrecks[1].pose.position + world_up * 300.0F, -world_up);
    scene.command.guns = true;
    scene.run(3);
    EXPECT_GT(scene.count(EventKind::deflection), 5);
    EXPECT_GE(scene.count(EventKind::bump), 1);
  }
}

TEST(Carrier, EveryPartCanBeShotFromItsOpenSide) {
  Scene scene;
  Capital& carrier = scene.carrier(enemy_side);
  for (const PartKind kind : {PartKind::shield, PartKind::turret, PartKind::hangar, PartKind::reactor}) {
    while (const content::PartSet parts = standing(scene.world, carrier, kind)) {
      const Target target{.ship = carrier.ship, .part = static_cast<PartId>(std::countr_zero(parts))};
      const glm::vec3 open = approach_to(scene.world, target);
      scene.place_player(locate(scene.world, target)->position + open * 500.0F, -open);
      scene.player<Arms>().heat = 0;
      scene.command.guns = true;
      scene.run(1);
      ASSERT_LT(health_share(scene.world, carrier, target.part), 1) << "part " << target.part;
      scene.hit(carrier.ship, target.part, 1e7F);
    }
  }
}

TEST(Carrier, StrikersGoForEveryPartOnceItCanBeHarmed) {
  Scene scene;
  const Capital& carrier = scene.carrier(enemy_side);
  Random random(1);
  content::PartSet picked = 0;
  content::PartSet all = standing(scene.world, carrier, PartKind::turret);
  for (const PartKind kind : {PartKind::shield, PartKind::hangar, PartKind::reactor}) {
    all |= standing(scene.world, carrier, kind);
    for (int strike = 0; strike < 300; ++strike) {
      const PartId part = strike_target(scene.world, carrier, 0, random).part;
      ASSERT_FALSE(content::contains(invulnerable_parts(scene.world, carrier), part));
      picked |= 1U << part;
    }
    destroy(scene, enemy_side, kind);
  }
  EXPECT_EQ(picked, all);
}

TEST(Hangars, LaunchReservesCleanlyUntilDestroyed) {
  Scene scene;
  scene.place_player({0, 3000, 0}, {1, 0, 0});
  scene.world.fleets[enemy_side].reserves = 100;
  scene.run(20);
  const auto launches = scene.count(EventKind::launch);
  EXPECT_GT(launches, 20);
  EXPECT_EQ(scene.world.fleets[enemy_side].reserves, 100 - launches);
  EXPECT_EQ(scene.count(EventKind::bump), 0);
  destroy(scene, enemy_side, PartKind::shield);
  destroy(scene, enemy_side, PartKind::hangar);
  scene.run(5);
  EXPECT_EQ(scene.count(EventKind::launch), launches);
}

TEST(Hangars, RepairAndRearmFriendsWhoFlyThrough) {
  for (const Side side : both_sides) {
    Scene scene;
    scene.world.fleets[side].reserves = 100;
    const Dock dock = nearest_dock(scene.world, side, {}).value();
    scene.place_player(dock.mouth - dock.inward * 100.0F, dock.inward);
    scene.player<Vitals>().hull = 5;
    scene.player<Arms>().missiles = 0;
    scene.run(2.4F);
    EXPECT_EQ(scene.count(EventKind::bump), 0);
    EXPECT_EQ(scene.count(EventKind::repair), side == player_side ? 1 : 0);
    EXPECT_EQ(scene.player<Vitals>().hull > 5 && scene.player<Arms>().missiles > 0, side == player_side);
  }
}

}  // namespace
}  // namespace myriad::sim
