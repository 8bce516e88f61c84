#include <gmock/gmock.h>

#include <algorithm>

#include "engine/core/random.hpp"
#include "game/sim/geometry.hpp"
#include "game/sim/parts.hpp"
#include "tests/game/sim/scene.hpp"

namespace myriad::sim {
namespace {

using content::Job;

TEST(Ai, RunsDownAStraightFlier) {
  Scene scene;
  scene.place_player({0, 4000, 0}, {1, 0, 0});
  const ShipId drone = scene.add_drone("dominion_fighter", {0, 0, 500}, {0, 0, -1});
  scene.get<Controls>(drone).throttle = -1;
  scene.add_pilot("concord_fighter", {200, 100, 900}, {0, 0, -1}, Job::intercept);
  scene.run(40);
  EXPECT_FALSE(scene.world.ships.find(drone));
  EXPECT_EQ(scene.world.tally.crash_deaths, 0U);
}

TEST(Ai, BreaksWhenHitAndTurnsOnItsAttacker) {
  Scene scene;
  const ShipId victim = scene.add_pilot("dominion_fighter", {3000, 0, 0}, {0, 0, -1}, Job::defend);
  const ShipId attacker = scene.add_drone("concord_fighter", {3000, 0, 200}, {0, 0, -1});
  scene.get<Vitals>(victim).last_hit = scene.world.tick + 1;
  scene.get<Vitals>(victim).last_attacker = attacker;
  scene.run(0.7F);
  EXPECT_EQ(scene.get<Mind>(victim).manoeuvre, Manoeuvre::break_off);
  EXPECT_GT(forward_of(scene.get<Pose>(victim).orientation).z, -0.8F);
  scene.run(1.2F);
  EXPECT_EQ(scene.get<Arms>(victim).target.ship, attacker);
}

TEST(Ai, ABomberAttacksACarrierInPassesWithoutTouchingIt) {
  Scene scene;
  scene.place_player({0, 4000, 0}, {1, 0, 0});
  const ShipId bomber = scene.add_pilot("concord_bomber", {0, 0, 0}, {0, 0, -1}, Job::strike);
  int runs = 0;
  Manoeuvre before = Manoeuvre::cruise;
  scene.run(150, [&] {
    const Manoeuvre now = scene.get<Mind>(bomber).manoeuvre;
    if (now == Manoeuvre::extend && before == Manoeuvre::run) ++runs;
    before = now;
  });
  EXPECT_GE(runs, 5);
  EXPECT_EQ(scene.count(EventKind::bump), 0);
  EXPECT_EQ(scene.get<Arms>(bomber).missiles, 0);
  const Capital& carrier = scene.carrier(enemy_side);
  float harm = 0;
  for (std::size_t part = 0; part < type_of(scene.world, carrier).parts.size(); ++part) {
    harm += type_of(scene.world, carrier).parts[part].health * carrier.armour - carrier.parts[part].health;
  }
  const Row row = *scene.world.ships.find(bomber);
  EXPECT_GT(harm, launcher_of(scene.world, row).damage * static_cast<float>(type_of(scene.world, row).missiles));
}

TEST(Ai, SteersRoundACarrierThatIsInItsWay) {
  Scene scene;
  const glm::vec3 hull = pose_of(scene.world, scene.carrier(player_side)).position;
  Random random(4);
  for (int pilot = 0; pilot < 40; ++pilot) {
    const glm::vec3 direction = random.direction();
    const ShipId ship = scene.add_pilot("concord_fighter", hull - direction * 700.0F, direction, Job::intercept);
    scene.world.squadrons[scene.get<Identity>(ship).squadron].post = hull + direction * 3000.0F;
    scene.run(14);
    EXPECT_GT(glm::dot(scene.get<Pose>(ship).position - hull, direction), 0) << pilot;
    scene.hit(ship, 0, 1e6F);
  }
  EXPECT_EQ(scene.count(EventKind::bump), 0);
}

TEST(Wing, KeepsUpWithAnErraticLeaderAndNeverRamsIt) {
  Scene scene;
  scene.add_wing();
  Random random(5);
  float farthest = 0;
  for (int whim = 0; whim < 400; ++whim) {
    const glm::vec3 homeward = -scene.player<Pose>().position / 1500.0F;
    scene.command = {.aim = facing(glm::normalize(random.direction() + homeward)),
                     .throttle = random.between(-1, 1),
                     .boost = random.chance(0.3F),
                     .drift = random.chance(0.1F)};
    scene.run(random.between(0.3F, 3));
    for (const ShipId wingman : members_of(scene.world.squadrons[scene.seat().wing])) {
      farthest = std::max(farthest, glm::distance(scene.get<Pose>(wingman).position, scene.player<Pose>().position));
    }
  }
  EXPECT_EQ(std::ranges::count_if(
                scene.events, [](const Event& event) { return event.kind == EventKind::bump && event.at_seat == 0; }),
            0);
  EXPECT_EQ(scene.world.squadrons[scene.seat().wing].count, 4);
  EXPECT_LT(farthest, 1200);
}

TEST(Wing, AttacksOnlyWhenToldAndThenComesBack) {
  Scene scene;
  scene.add_wing();
  const ShipId drone = scene.add_drone("dominion_bomber", {30, 0, -900}, {0, 0, -1});
  scene.run(3);
  EXPECT_EQ(scene.count(EventKind::shot), 0);
  scene.command.presses.add(Press::wing_attack);
  scene.tick();
  EXPECT_EQ(scene.seat().wing_order, WingOrder::attack);
  scene.run(40);
  EXPECT_FALSE(scene.world.ships.find(drone));
  EXPECT_EQ(scene.seat().wing_order, WingOrder::cover);
}

TEST(Seat, TargetsWhatIsAheadByItselfAndMovesOnWhenAsked) {
  Scene scene;
  scene.add_drone("dominion_fighter", {0, 0, 200}, {0, 0, -1});
  const ShipId aside = scene.add_drone("dominion_fighter", {100, 0, -500}, {0, 0, -1});
  const ShipId ahead = scene.add_drone("dominion_fighter", {0, 0, -600}, {0, 0, -1});
  scene.player<Arms>().target = {};
  scene.run(0.2F);
  EXPECT_EQ(scene.player<Arms>().target.ship, ahead);
  scene.command.presses.add(Press::target_ahead);
  scene.run(0.2F);
  EXPECT_EQ(scene.player<Arms>().target.ship, aside);
}

TEST(Seat, FliesAgainInThreeSecondsInTheChosenClassWhileTheFleetHasShips) {
  Scene scene;
  const ShipId spare = scene.add_pilot("concord_fighter", {0, 0, 1000}, {0, 0, -1}, Job::intercept);
  scene.command.next_class = content::ShipClass::bomber;
  scene.hit(scene.seat().ship, 0, 1e6F);
  scene.run(3 - tick_seconds);
  EXPECT_FALSE(scene.seat().ship);
  scene.tick();
  ASSERT_EQ(scene.seat().ship, spare);
  EXPECT_EQ(content_of(scene.world).ships[scene.player<Identity>().type].name, "concord_bomber");
  scene.hit(spare, 0, 1e6F);
  scene.run(5);
  EXPECT_FALSE(scene.seat().ship);
  EXPECT_EQ(scene.world.winner, Winner::enemy);
}

TEST(Tactics, JumpsIntoFriendlySmallShipsOnly) {
  Scene scene;
  const ShipId first = scene.seat().ship;
  const ShipId friendly = scene.add_pilot("concord_bomber", {900, 0, 0}, {0, 0, -1}, Job::strike);
  for (const ShipId ship :
       {scene.add_drone("dominion_fighter", {-900, 0, 0}, world_up), scene.carrier(player_side).ship, friendly}) {
    EXPECT_EQ(scene.seat().ship, first);
    scene.command.jump_into = ship;
    scene.run(1);
  }
  EXPECT_EQ(scene.seat().ship, friendly);
  EXPECT_EQ(scene.world.squadrons[scene.get<Identity>(first).squadron].job, Job::strike);
  EXPECT_FALSE(scene.get<Controls>(first).manual);
}

TEST(Tactics, SendsNearbySquadronsAtACarrier) {
  Scene scene;
  scene.place_player({0, 4000, 0}, {1, 0, 0});
  std::vector<SquadronId> squadrons;
  for (const float x : {0.0F, 300.0F, 3000.0F}) {
    squadrons.push_back(
        scene.get<Identity>(scene.add_pilot("concord_fighter", {x, 0, 0}, {0, 0, -1}, Job::intercept)).squadron);
  }
  scene.run(1);
  scene.command.order = {squadrons[0], 500, {.ship = scene.carrier(enemy_side).ship}};
  scene.run(70);
  EXPECT_TRUE(scene.world.squadrons[squadrons[1]].objective);
  EXPECT_FALSE(scene.world.squadrons[squadrons[2]].order);
  EXPECT_LT(scene.world.fleets[enemy_side].carrier_health, 1);
}

}  // namespace
}  // namespace myriad::sim
