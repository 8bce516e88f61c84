#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "engine/core/error.hpp"
#include "tests/game/match/battles.hpp"

namespace myriad::match {
namespace {

using sim::Winner;

sim::Setup skirmish(std::uint32_t allies, std::uint32_t enemies, std::uint32_t carriers, std::uint32_t enemy_carriers) {
  return {.fleet_sizes = {allies, enemies}, .carriers = {carriers, enemy_carriers}};
}

Winner winner_of(const sim::Setup& setup, PilotKind pilot) {
  Match match = start({.setup = setup, .pilot = pilot});
  run_out(match, 900);
  return match.winner();
}

TEST(Skirmish, ADuelIsTwoShipsAndOneLife) {
  Match match = start({.setup = skirmish(1, 1, 0, 0), .pilot = PilotKind::ace});
  run(match, 3.1F);
  EXPECT_EQ(match.world().ships.size(), 2U);
  run_out(match, 120);
  EXPECT_EQ(outcome_of(match.world()).value().reason, "The enemy has no ships left.");
  EXPECT_EQ(outcome_of(match.world()).value().medal, content::Medal::none);
  EXPECT_EQ(winner_of(skirmish(1, 1, 0, 0), PilotKind::idle), Winner::enemy);
}

TEST(Skirmish, FleetsWithoutCarriersFightToTheLastShip) {
  Match match = start({.setup = skirmish(60, 60, 0, 0), .pilot = PilotKind::ace});
  run_out(match, 900);
  ASSERT_EQ(match.winner(), Winner::player);
  EXPECT_EQ(match.world().fleets[sim::enemy_side].losses, 60U);
}

TEST(Skirmish, TheFarLargerFleetWinsWhoeverHasTheCarrier) {
  EXPECT_EQ(winner_of(skirmish(150, 3, 0, 0), PilotKind::idle), Winner::player);
  EXPECT_EQ(winner_of(skirmish(600, 3, 0, 1), PilotKind::idle), Winner::player);
  EXPECT_EQ(winner_of(skirmish(1, 150, 0, 0), PilotKind::novice), Winner::enemy);
  EXPECT_EQ(winner_of(skirmish(1, 150, 1, 0), PilotKind::idle), Winner::enemy);
}

TEST(Skirmish, WhenTheFightingDiesDownTheWeakerFleetWithdraws) {
  int withdrawals = 0;
  for (const std::uint32_t ships : {20U, 60U}) {
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
      Match match = start({.setup = {.ships = ships, .seed = seed}, .pilot = PilotKind::idle});
      run_out(match, 1200);
      ASSERT_NE(match.winner(), Winner::none) << ships << " ships, seed " << seed;
      if (!outcome_of(match.world())->reason.ends_with("withdraws.")) continue;
      ++withdrawals;
      const auto& [ours, theirs] = match.world().fleets;
      const float lead = ours.carrier_health - theirs.carrier_health;
      EXPECT_GE(match.winner() == Winner::player ? lead : -lead, 0);
    }
  }
  EXPECT_GT(withdrawals, 0);
}

TEST(Skirmish, ExactlyTheShipsAndCarriersAskedForArriveWithoutTouching) {
  for (const sim::Setup& setup : {skirmish(40, 4000, 3, 0), skirmish(300, 26, sim::max_carriers, sim::max_carriers)}) {
    Match match = start({.setup = setup});
    run(match, 3.1F);
    const sim::World& world = match.world();
    for (const sim::Side side : sim::both_sides) {
      EXPECT_EQ(world.fleets[side].ships + world.fleets[side].losses, setup.fleet_sizes[side]);
      EXPECT_EQ(world.fleets[side].carriers, setup.carriers[side]);
    }
    for (const sim::Capital& capital : world.capitals) {
      const glm::vec3 position = world.ships.get<Pose>(world.ships.find(capital.ship).value()).position;
      EXPECT_LT(glm::distance(position, capital.start), 50);
    }
  }
}

TEST(Skirmish, TheOtherSideFliesItsOwnShipsAgainstTheSameOdds) {
  Match match =
      start({.setup = {.ships = 100, .sky = "crown", .side = "dominion", .clumps = false}, .pilot = PilotKind::ace});
  const content::Mission& mission = *match.world().stage->mission;
  EXPECT_EQ(game_content()->ships[hud_of(match).type].name, "dominion_fighter");
  EXPECT_EQ(mission.fleets[sim::enemy_side].title, "Concord");
  EXPECT_EQ(mission.fleets[1].armour, find_mission(*game_content(), "fleet_battle").fleets[1].armour);
  EXPECT_EQ(mission.sky, "crown");
  EXPECT_EQ(match.world().stage->scenery.size(), 0U);
  run_out(match, 900);
  EXPECT_EQ(match.winner(), Winner::player);
}

TEST(Skirmish, TheRecordStopsWhenTheBattleIsDecided) {
  Match match = start({.setup = {.ships = 100}, .pilot = PilotKind::ace});
  run_out(match, 900);
  const sim::Record record = hud_of(match).record;
  run(match, 20);
  EXPECT_EQ(hud_of(match).record.ticks_alive, record.ticks_alive);
  EXPECT_EQ(hud_of(match).record.score, record.score);
}

TEST(Skirmish, RefusesWhatCannotBeFought) {
  const std::vector<std::pair<sim::Setup, const char*>> refused{
      {skirmish(0, 1, 0, 0), "from 1 to 100000 ships"},
      {skirmish(1, sim::max_fleet + 1, 0, 0), "from 1 to 100000 ships"},
      {skirmish(1, 1, sim::max_carriers + 1, 0), "at most 25 carriers"},
      {{.side = "pirates"}, "concord, dominion"},
      {{.sky = "../rules"}, "ember"},
      {{.ship = "concord_carrier"}, "concord_fighter"},
      {{.gun = "turret_laser"}, "rail_gun"},
      {{.launcher = "torpedo"}, "swarm_missile"},
      {{.mission = "sable", .ships = 100}, "has its own number of ships"},
      {{.mission = "myriad", .side = "dominion"}, "has its own sides"}};
  for (const auto& refusal : refused) {
    EXPECT_THAT([&] { start({.setup = refusal.first}); },
                testing::ThrowsMessage<Error>(testing::HasSubstr(refusal.second)));
  }
}

TEST(Loadout, EveryWeaponOnOfferHarmsTheEnemyInTheAcesHands) {
  const auto& weapons = game_content()->weapons;
  for (std::size_t id = 0; id < weapons.size(); ++id) {
    const content::Weapon& weapon = weapons[id];
    if (weapon.role.empty()) continue;
    sim::Setup setup{.ships = 100,
                     .ship = weapon.kind == content::WeaponKind::torpedo ? "concord_bomber" : "concord_osprey"};
    (weapon.model.empty() ? setup.gun : setup.launcher) = weapon.name;
    Match match = start({.setup = setup, .pilot = PilotKind::ace});
    const auto harms = [&](const sim::Event& event) {
      return event.kind == sim::EventKind::hull_hit && event.by_seat == 0 && event.weapon == id;
    };
    while (match.ticks() < 10'000 && std::ranges::none_of(match.last_events(), harms)) match.tick();
    EXPECT_LT(match.ticks(), 10'000U) << weapon.name;
  }
}

TEST(Loadout, ThePlayersTorpedoesGetThroughACarriersFire) {
  int launched = 0;
  int landed = 0;
  for (std::uint64_t seed = 1; seed <= 3; ++seed) {
    Match match = start({.setup = {.ships = 100, .seed = seed, .ship = "concord_bomber"}, .pilot = PilotKind::ace});
    while (match.ticks() < 12'000) {
      match.tick();
      for (const sim::Event& event : match.last_events()) {
        if (event.kind == sim::EventKind::missile_launch && event.by_seat == 0) ++launched;
        if (event.kind == sim::EventKind::hull_hit && event.by_seat == 0 &&
            event.weapon == match.world().stage->loadout.launcher)
          ++landed;
      }
    }
  }
  EXPECT_GT(3 * landed, launched);
}

TEST(Loadout, ASwarmIsOneRoundThatGoesForSeveralShips) {
  Match match = start({.setup = {.ships = 100, .launcher = "swarm_missile"}, .pilot = PilotKind::ace});
  const std::uint32_t rounds = hud_of(match).missiles;
  EXPECT_EQ(rounds, 4U);
  while (match.ticks() < 3600 && hud_of(match).missiles == rounds) match.tick();
  std::multiset<sim::ShipId> targets;
  for (const sim::Missile& missile : match.world().missiles.column<sim::Missile>()) {
    if (missile.source.seat == 0) targets.insert(missile.target.ship);
  }
  ASSERT_EQ(targets.size(), 4U);
  EXPECT_NE(*targets.begin(), *targets.rbegin());
  EXPECT_EQ(hud_of(match).missiles, rounds - 1);
}

}  // namespace
}  // namespace myriad::match
