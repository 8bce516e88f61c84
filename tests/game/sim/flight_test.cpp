#include <gmock/gmock.h>

#include <cmath>
#include <limits>

#include "engine/collision/contact.hpp"
#include "engine/core/random.hpp"
#include "game/sim/geometry.hpp"
#include "game/sim/parts.hpp"
#include "tests/game/sim/scene.hpp"

namespace myriad::sim {
namespace {

const content::Handling& handling_of(Scene& scene) {
  return content_of(scene.world).ships[scene.player<Identity>().type].handling;
}
float speed_of(Scene& scene) { return glm::length(scene.player<Motion>().velocity); }
glm::vec3 nose_of(Scene& scene) { return forward_of(scene.player<Pose>().orientation); }

TEST(Flight, SettlesOnAnyAimAndRollWithinItsTurnRate) {
  Scene scene;
  Random random(1);
  for (int attempt = 0; attempt < 30; ++attempt) {
    // Straight behind, straight up and straight down are where other flight models lock.
    const std::array hard{glm::vec3{0, 0, 1}, world_up, -world_up};
    scene.command.aim = attempt < 3 ? facing(hard[attempt]) : random.orientation();
    glm::vec3 before = nose_of(scene);
    scene.run(4.5F, [&] {
      ASSERT_LE(glm::distance(nose_of(scene), before), handling_of(scene).turn_rate * tick_seconds * 1.01F);
      before = nose_of(scene);
    });
    EXPECT_GT(std::abs(glm::dot(scene.player<Pose>().orientation, scene.command.aim)), 0.9999F) << attempt;
  }
}

TEST(Flight, BanksIntoATurn) {
  Scene scene;
  scene.command.aim = facing({1, 0, 0});
  scene.run(0.6F);
  EXPECT_LT(right_of(scene.player<Pose>().orientation).y, -0.5F);
}

TEST(Flight, ThrottleAndPowerSetTheSpeed) {
  Scene scene;
  const content::Handling handling = handling_of(scene);
  for (const auto& [throttle, speed] :
       {std::pair{-1.0F, handling.slow_speed}, {1.0F, handling.full_speed}, {0.0F, handling.cruise_speed}}) {
    scene.command.throttle = throttle;
    scene.run(3);
    EXPECT_NEAR(speed_of(scene), speed, 0.1F);
  }
  scene.command.presses.add(Press::power_engines);
  scene.run(3);
  EXPECT_GT(speed_of(scene), handling.cruise_speed * 1.1F);
  scene.command.presses.add(Press::power_engines);
  scene.tick();
  EXPECT_EQ(scene.player<Controls>().power, Power::balanced);
}

TEST(Flight, BoostRunsOutAndDoesNotStutter) {
  Scene scene;
  scene.command.boost = true;
  scene.run(handling_of(scene).boost_seconds - 0.1F);
  EXPECT_NEAR(speed_of(scene), handling_of(scene).boost_speed, 0.1F);
  scene.run(0.2F);
  scene.run(1.5F, [&] { ASSERT_FALSE(scene.player<Motion>().boosting); });
  scene.run(0.7F);
  EXPECT_TRUE(scene.player<Motion>().boosting);
}

TEST(Flight, DriftKeepsTheVelocityWhileTheNoseTurns) {
  Scene scene;
  const glm::vec3 velocity = scene.player<Motion>().velocity;
  scene.command.drift = true;
  scene.command.aim = facing({0, 0, 1});
  scene.run(3);
  EXPECT_EQ(scene.player<Motion>().velocity, velocity);
  EXPECT_GT(nose_of(scene).z, 0.99F);
}

TEST(Flight, LeavingTheArenaWarnsAndThenTurnsBack) {
  Scene scene;
  const float edge = scene.world.stage->arena_radius;
  scene.place_player({0, edge, 0}, world_up);
  scene.run(2);
  EXPECT_EQ(scene.seat().advice, Advice::return_to_battle);
  EXPECT_FALSE(scene.seat().autopilot);
  bool came_back = false;
  scene.run(60, [&] {
    ASSERT_LT(glm::length(scene.player<Pose>().position), edge + 1000);
    came_back = came_back || (scene.seat().ticks_outside == 0 && !scene.seat().autopilot);
  });
  EXPECT_TRUE(came_back);
}

TEST(Flight, ABrokenCommandIsIgnored) {
  Scene scene;
  const float nan = std::numeric_limits<float>::quiet_NaN();
  scene.command = {.aim = {nan, 0, 0, 0}, .throttle = nan, .jump_into = {12345}, .order = {.squadron = 1'000'000}};
  scene.run(1);
  EXPECT_NEAR(scene.player<Pose>().position.z, -handling_of(scene).cruise_speed, 0.1F);
}

TEST(Ramming, HurtsByClosingSpeedAndPartsTheShips) {
  const auto damage_at = [](float heading) {
    Scene scene;
    const ShipId drone = scene.add_drone("dominion_bomber", {0, 0, -20}, {0, 0, heading});
    scene.run(3);
    EXPECT_GE(scene.count(EventKind::bump), 2);
    return scene.get<Vitals>(drone).last_hit == 0
               ? 0
               : std::ranges::find(scene.events, EventKind::shield_hit, &Event::kind)->amount;
  };
  EXPECT_EQ(damage_at(-1), 0);
  EXPECT_GT(damage_at(1), 5);
}

TEST(Ramming, AFullBoostRamOfACarrierNeitherPassesThroughNorSticks) {
  Scene scene({.ship_class = content::ShipClass::interceptor});
  const ShipId carrier = scene.carrier(enemy_side).ship;
  const Pose hull = scene.get<Pose>(carrier);
  scene.command.presses.add(Press::power_engines);
  scene.command.boost = true;
  Random random(2);
  for (int ram = 0; ram < 150; ++ram) {
    const glm::vec3 direction = random.direction();
    const glm::vec3 spot = to_world(hull, random.in_cube() * glm::vec3{60, 30, 350});
    const collision::Body body = scene.movers.bodies[*scene.world.ships.find(carrier)];
    const collision::Hit wall = intersect({spot - direction * 900.0F, spot, 8}, body, collision::Motion::frozen);
    if (!wall) continue;
    scene.place_player(spot - direction * (900 * (1 - wall.time) + random.between(5, 20)), direction);
    scene.player<Motion>().velocity = direction * handling_of(scene).boost_speed * 1.2F;
    scene.player<Vitals>().hull = 1e6F;
    scene.events.clear();
    glm::vec3 before = scene.player<Pose>().position;
    scene.run(1.5F, [&] {
      const glm::vec3 position = scene.player<Pose>().position;
      ASSERT_FALSE(intersect({before, position}, body, collision::Motion::frozen)) << "ram " << ram;
      ASSERT_LT(glm::distance(before, position), 15) << "ram " << ram;
      before = position;
    });
    EXPECT_LE(scene.count(EventKind::bump), 12) << "ram " << ram;
    EXPECT_GT(speed_of(scene), 5) << "ram " << ram;
  }
  EXPECT_EQ(scene.get<Pose>(carrier).position, hull.position);
}

}  // namespace
}  // namespace myriad::sim
