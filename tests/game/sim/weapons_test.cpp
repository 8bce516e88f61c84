#include <gmock/gmock.h>

#include <algorithm>
#include <bit>

#include "game/sim/geometry.hpp"
#include "game/sim/parts.hpp"
#include "game/sim/targets.hpp"
#include "tests/game/sim/scene.hpp"

namespace myriad::sim {
namespace {

using content::Weapon;
using content::WeaponKind;

content::WeaponId weapon_named(std::string_view name) {
  const auto& weapons = game_content().weapons;
  return static_cast<content::WeaponId>(std::ranges::find(weapons, name, &Weapon::name) - weapons.begin());
}

/// From the enemy, at full speed.
void launch_at(Scene& scene, std::string_view name, const glm::vec3& from, const Target& target) {
  const Weapon& weapon = weapon_of(scene.world, weapon_named(name));
  scene.world.missiles.add({.position = from,
                            .velocity = glm::normalize(locate(scene.world, target)->position - from) * weapon.speed,
                            .source = {.weapon = weapon_named(name), .side = enemy_side},
                            .target = target,
                            .expiry = scene.world.tick + weapon.life_ticks,
                            .hull = std::max(weapon.hull, 1.0F)});
}

TEST(Guns, TheFastestBoltHitsEveryHullClosingHeadOnAtFullBoost) {
  const auto speed = [](const Weapon& weapon) { return weapon.kind == WeaponKind::gun ? weapon.speed : 0; };
  const Weapon fastest = std::ranges::max(game_content().weapons, {}, speed);
  for (const char* type : {"dominion_interceptor", "dominion_fighter", "dominion_bomber"}) {
    // Flat side first, a hull is at its thinnest. The gaps cover every phase of a tick.
    for (int gap = 100; gap < 135; ++gap) {
      Scene scene({.ships = min_ships});
      const ShipId drone = scene.add_drone(type, {500, 0, 0}, {0, 0, 1});
      scene.get<Controls>(drone).drift = true;
      scene.get<Motion>(drone).velocity = {0, 350, 0};
      scene.world.bolts.push_back({.position = {500, gap, 0},
                                   .velocity = {0, -fastest.speed - 350, 0},
                                   .source = {.weapon = weapon_named(fastest.name)},
                                   .damage = 1,
                                   .expiry = scene.world.tick + 60});
      scene.run(0.2F);
      ASSERT_EQ(scene.count(EventKind::shield_hit), 1) << type << " from " << gap;
    }
  }
}

TEST(Guns, OverheatAndRecover) {
  Scene scene;
  scene.command.guns = true;
  while (!scene.player<Arms>().overheated && scene.world.tick < 1000) scene.tick();
  const auto shots = scene.count(EventKind::shot);
  EXPECT_THAT(shots, testing::AllOf(testing::Gt(20), testing::Lt(70)));
  scene.run(1.5F);
  EXPECT_EQ(scene.count(EventKind::shot), shots);
  scene.run(1);
  EXPECT_GT(scene.count(EventKind::shot), shots);
}

TEST(Guns, TheAssistForgivesANearMissOfTheLeadPointAndNoMore) {
  const auto kills_with = [](float error) {
    Scene scene;
    const ShipId drone = scene.add_drone("dominion_fighter", {-150, 0, -650}, {1, 0, 0});
    scene.command.guns = true;
    scene.run(3, [&] {
      const std::optional<Track> track = locate(scene.world, {.ship = drone});
      if (!track) return;
      const glm::vec3 lead = solve_guns(scene.world, *scene.world.ships.find(scene.seat().ship), *track).lead;
      scene.command.aim =
          facing(glm::normalize(glm::normalize(lead - scene.player<Pose>().position) + world_up * error));
    });
    return scene.seat().record.kills;
  };
  EXPECT_EQ(kills_with(0.03F), 1U);
  EXPECT_EQ(kills_with(0.1F), 0U);
}

TEST(Guns, BoltsPassThroughFriends) {
  Scene scene;
  const ShipId wingman = scene.add_drone("concord_bomber", {0, 0, -300}, {0, 0, -1});
  scene.command.guns = true;
  scene.run(2);
  EXPECT_EQ(scene.get<Vitals>(wingman).last_hit, 0U);
}

TEST(Shields, TakeHitsFirstAndRechargeButTheHullDoesNot) {
  Scene scene;
  const Vitals whole = scene.player<Vitals>();
  scene.hit(scene.seat().ship, 0, (whole.shield + 10) / difficulty_of(scene.world).damage_taken);
  EXPECT_EQ(scene.count(EventKind::shield_down), 1);
  scene.run(2);
  EXPECT_EQ(scene.player<Vitals>().shield, 0);
  scene.run(10);
  EXPECT_EQ(scene.player<Vitals>().shield, whole.shield);
  EXPECT_NEAR(scene.player<Vitals>().hull, whole.hull - 10, 0.01F);
}

TEST(Missiles, LaunchOnlyWhenLetGoWithALock) {
  Scene scene;
  scene.add_drone("dominion_fighter", {60, 0, -700}, {0.3F, 0, -0.954F});
  const auto hold_for = [&](float seconds) {
    scene.command.lock = true;
    scene.run(seconds);
    EXPECT_EQ(scene.count(EventKind::missile_launch), 0);
    scene.command.lock = false;
    scene.tick();
  };
  hold_for(0.5F);
  hold_for(1.2F);
  EXPECT_EQ(scene.count(EventKind::missile_launch), 1);
  scene.run(6);
  EXPECT_EQ(scene.seat().record.kills, 1U);
}

TEST(Missiles, HitAStraightFlierButNotOneWhoFlaresOrTurnsHard) {
  const auto is_hit = [](std::function_ref<void(Scene&)> evade) {
    Scene scene;
    launch_at(scene, "missile", {100, 0, 700}, {.ship = scene.seat().ship});
    scene.run(2.6F);
    EXPECT_EQ(scene.seat().advice, Advice::evade_missile);
    scene.run(6, [&] { evade(scene); });
    EXPECT_EQ(scene.count(EventKind::missile_blast), 1);
    return scene.player<Vitals>().last_hit != 0;
  };
  EXPECT_TRUE(is_hit([](Scene&) {}));
  EXPECT_FALSE(is_hit([](Scene& scene) { scene.command.presses.add(Press::flare); }));
  EXPECT_FALSE(is_hit([](Scene& scene) {
    scene.command.throttle = 1;
    scene.command.aim = facing(right_of(scene.player<Pose>().orientation));
  }));
}

TEST(Torpedoes, HurtAPartUnlessShotDown) {
  for (const bool defended : {false, true}) {
    Scene scene;
    Capital& carrier = scene.carrier(player_side);
    const auto part = static_cast<PartId>(std::countr_zero(weak_points(scene.world, carrier)));
    const Target target{.ship = carrier.ship, .part = part};
    const glm::vec3 open = approach_to(scene.world, target);
    const glm::vec3 position = locate(scene.world, target)->position;
    launch_at(scene, "torpedo", position + open * 1200.0F, target);
    scene.place_player(position + open * 1500.0F, -open);
    scene.command.guns = defended;
    scene.run(10);
    EXPECT_EQ(scene.seat().record.torpedoes_shot_down, defended ? 1U : 0U);
    EXPECT_EQ(health_share(scene.world, carrier, part) == 1, defended);
  }
}

TEST(Turrets, HitShipsOnEverySideAndNeverShootThroughTheirOwnHull) {
  Scene scene;
  Capital& carrier = scene.carrier(player_side);
  for (PartState& part : carrier.parts) part.ready = 0;
  const glm::vec3 centre = pose_of(scene.world, carrier).position;
  for (const glm::vec3 side : {glm::vec3{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}}) {
    const ShipId drone = scene.add_drone("dominion_bomber", centre + side * 260.0F + glm::vec3{0, 0, 900}, {0, 0, -1});
    scene.get<Vitals>(drone).hull = 1e6F;
    scene.run(22, [&] {
      const collision::Body& hull = scene.movers.bodies[row_of(scene.world, carrier)];
      for (const Bolt& bolt : scene.world.bolts) {
        ASSERT_FALSE(
            intersect({bolt.position, bolt.position + bolt.velocity * tick_seconds}, hull, collision::Motion::frozen));
      }
    });
    EXPECT_NE(scene.get<Vitals>(drone).last_hit, 0U)
        << side.x << " " << side.y << " shots " << scene.count(EventKind::shot);
  }
  EXPECT_GT(scene.count(EventKind::flak_burst), 20);
}

TEST(Beams, WearDownAFrigate) {
  Scene scene({}, [](content::Content& content) {
    auto& capitals = std::ranges::find(content.missions, std::string_view("fleet_battle"), &content::Mission::name)
                         ->fleets[enemy_side]
                         .capitals;
    capitals.push_back(
        {find_ship_type(content, "dominion", content::ShipClass::frigate).value(), {-2000, 0, 0}, {-2000, 0, 0}});
  });
  scene.carrier(player_side).beam_ready = 0;
  scene.run(300);
  EXPECT_EQ(scene.count(EventKind::break_up), 1);
  EXPECT_EQ(scene.world.fleets[enemy_side].carriers, 1U);
}

TEST(Score, KillsRaiseTheMultiplierAndChargeFocus) {
  Scene scene;
  scene.seat().focus = 0;
  for (int kill = 0; kill < 3; ++kill)
    scene.hit(scene.add_drone("dominion_fighter", {500 + 50 * kill, 0, 0}, world_up), 0, 1000);
  EXPECT_EQ(scene.seat().record.score, 100U * (1 + 2 + 3));
  const content::SeatRules& rules = rules_of(scene.world).seat;
  EXPECT_FLOAT_EQ(scene.seat().focus, 3 * rules.focus_per_kill);
  scene.command.presses.add(Press::focus);
  scene.tick();
  EXPECT_TRUE(scene.seat().focusing);
  scene.run(content::to_seconds(rules.multiplier_ticks));
  EXPECT_FALSE(scene.seat().focusing);
  EXPECT_EQ(scene.seat().multiplier, 3U);
}

}  // namespace
}  // namespace myriad::sim
