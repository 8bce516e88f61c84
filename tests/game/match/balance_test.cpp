// Quick versions of what `myriad-sim --balance` measures over many whole battles.
#include <gmock/gmock.h>

#include <algorithm>
#include <map>

#include "engine/core/timing.hpp"
#include "game/match/publish.hpp"
#include "game/match/trial.hpp"
#include "game/sim/geometry.hpp"
#include "tests/game/match/battles.hpp"

namespace myriad::match {
namespace {

/// Measures the longest that any AI pilot circles one ship, within 400 m, without a break.
class ChaseTimer {
 public:
  void watch(const sim::World& world) {
    std::map<sim::ShipId, Chase> next;
    for (sim::Row ship = 0; ship < world.ships.size(); ++ship) {
      if (world.ships.get<sim::Mind>(ship).manoeuvre != sim::Manoeuvre::pursue) continue;
      Chase chase{world.ships.get<sim::Arms>(ship).target.ship, world.tick};
      const std::optional<sim::Row> prey = world.ships.find(chase.prey);
      if (!prey || !sim::within(world.ships.get<Pose>(*prey).position, world.ships.get<Pose>(ship).position, 400))
        continue;
      const auto before = chases_.find(world.ships.id(ship));
      if (before != chases_.end() && before->second.prey == chase.prey) chase = before->second;
      longest = std::max(longest, content::to_seconds(world.tick - chase.since));
      next[world.ships.id(ship)] = chase;
    }
    chases_ = std::move(next);
  }

  float longest = 0;

 private:
  struct Chase {
    sim::ShipId prey;
    sim::Tick since = 0;
  };
  std::map<sim::ShipId, Chase> chases_;
};

/// The share of the ships that are within 700 m of the most crowded one.
double share_in_one_ball(const sim::World& world) {
  const auto poses = world.ships.column<Pose>();
  std::ptrdiff_t most = 0;
  for (const Pose& centre : poses) {
    most = std::max(most, std::ranges::count_if(poses, [&](const Pose& pose) {
                      return sim::within(pose.position, centre.position, 700);
                    }));
  }
  return static_cast<double>(most) / static_cast<double>(poses.size());
}

TEST(Balance, TheAiAloneFightsTheDefaultBattleToAnEnd) {
  Match match = start({.pilot = PilotKind::idle});
  ChaseTimer chases;
  const Trial trial = run_trial(match, 0, 900, [&] {
    if (match.ticks() % 30 == 0) chases.watch(match.world());
    if (match.ticks() % 1200 == 0 && match.ticks() <= 12'000) {
      EXPECT_LT(share_in_one_ball(match.world()), 0.3);
    }
  });
  ASSERT_NE(trial.winner, sim::Winner::none);
  EXPECT_GT(trial.seconds, 240);
  EXPECT_LT(trial.tally.crash_deaths, trial.tally.kills / 20);
  EXPECT_LT(chases.longest, 30);
  const sim::Side loser = trial.winner == sim::Winner::player ? sim::enemy_side : sim::player_side;
  EXPECT_EQ(trial.fleets[loser].carrier_health, 0);
  // Turrets are picked by chance, so one battle may spare a few.
  EXPECT_GE(trial.parts_harmed[loser] + 4, trial.parts[loser]);
}

TEST(Balance, TheNoviceKillsSoonAndLivesAWhile) {
  std::vector<double> first_kills;
  std::uint32_t deaths = 0;
  for (std::uint64_t seed = 1; seed <= 3; ++seed) {
    Match match = start({.setup = {.seed = seed}, .pilot = PilotKind::novice});
    const Trial trial = run_trial(match, 0, 45);
    first_kills.push_back(trial.first_kill_seconds.value_or(45));
    deaths += trial.player_deaths;
  }
  EXPECT_LT(percentile(first_kills, 0.5), 30);
  EXPECT_LE(deaths, 1U);
}

TEST(Balance, TheAceDoesMoreThanTheNovice) {
  const auto trial_of = [](PilotKind pilot) {
    Match match = start({.setup = {.ships = 300}, .pilot = pilot});
    return run_trial(match, 0, 200);
  };
  const Trial ace = trial_of(PilotKind::ace);
  const Trial novice = trial_of(PilotKind::novice);
  EXPECT_GT(ace.player_kills, novice.player_kills);
  EXPECT_GT(ace.player_carrier_damage, novice.player_carrier_damage);
  EXPECT_GT(novice.player_carrier_damage, 0);
}

TEST(Balance, EachDifficultyCapsTheAttackersAndTheHudShowsThemAll) {
  for (const auto difficulty : {content::Difficulty::easy, content::Difficulty::normal, content::Difficulty::hard}) {
    Match match = start({.setup = {.ships = 500, .difficulty = difficulty}, .pilot = PilotKind::novice});
    const sim::World& world = match.world();
    std::ptrdiff_t most = 0;
    Hud hud;
    run_trial(match, 0, 100, [&] {
      read_hud(world, 0, hud);
      if (!hud.ship) return;
      std::ptrdiff_t attackers = 0;
      for (sim::Row ship = 0; ship < world.ships.size(); ++ship) {
        if (is_alive(world, ship) && world.ships.get<sim::Arms>(ship).target.ship == hud.ship) ++attackers;
      }
      for (const sim::Capital& capital : world.capitals) {
        attackers += std::ranges::count_if(capital.parts, [&](const sim::PartState& part) {
          return capital.phase == sim::Phase::alive && part.health > 0 && part.target.ship == hud.ship;
        });
      }
      const auto missiles = std::ranges::count(hud.threats, ThreatKind::missile, &Threat::kind);
      ASSERT_LE(missiles, difficulty_of(world).missiles);
      ASSERT_LE(attackers, std::ssize(hud.threats) - missiles);
      most = std::max(most, attackers);
    });
    EXPECT_EQ(most, difficulty_of(world).attackers);
  }
}

}  // namespace
}  // namespace myriad::match
