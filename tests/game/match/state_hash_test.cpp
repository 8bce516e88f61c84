// The simulation's results are the same for every compiler, standard library and optimisation level. A commit that
// changes the rules or the World's layout on purpose updates these hashes; myriad-sim prints them as `state_hash`.
#include <gmock/gmock.h>

#include <format>

#include "tests/game/match/battles.hpp"

namespace myriad::match {
namespace {

struct PinnedBattle {
  const char* name;
  sim::Setup setup;
  PilotKind pilot;
  float max_seconds;
  std::uint64_t expected_hash;
};

const std::vector<PinnedBattle> pinned_battles{
    {"fleet_1000", {.ships = 1000}, PilotKind::ace, 60, 0xbd607d8015bfc2bf},
    {"fleet_4000", {.ships = 4000, .rocks = 5000, .seed = 7}, PilotKind::novice, 20, 0x9a6f9d58e8419b14},
    {"fleet_100",
     {.ships = 100, .seed = 3, .difficulty = content::Difficulty::hard},
     PilotKind::ace,
     900,
     0x0880dc851d530469},
    {"first_light", {.mission = "first_light"}, PilotKind::ace, 1800, 0x4b91e953aa7651d6},
    {"long_haul", {.mission = "long_haul"}, PilotKind::ace, 1800, 0x370a051b3388d303},
    {"thunderhead", {.mission = "thunderhead"}, PilotKind::novice, 1800, 0x5dda1ffb48585cbe},
    {"shoals", {.mission = "shoals"}, PilotKind::ace, 1800, 0xade2020794cbb700},
    {"knife_work", {.mission = "knife_work"}, PilotKind::ace, 1800, 0x2a8c13175834ed12},
    {"sable", {.mission = "sable"}, PilotKind::ace, 1800, 0x3994d93df5aaf158},
    {"rearguard", {.mission = "rearguard"}, PilotKind::ace, 1800, 0xdfbfa849fb69f14f},
    {"myriad", {.mission = "myriad"}, PilotKind::ace, 10, 0x6fe1122fd03125ee},
    {"survival", {.mission = "survival"}, PilotKind::ace, 240, 0x925c09eb5350ffea},
};

class StateHash : public testing::TestWithParam<PinnedBattle> {};

TEST_P(StateHash, EqualsThePinnedValue) {
  const PinnedBattle& battle = GetParam();
  Match match = start({.setup = battle.setup, .pilot = battle.pilot});
  run_out(match, battle.max_seconds);
  EXPECT_EQ(std::format("{:016x}", hash_of(match)), std::format("{:016x}", battle.expected_hash));
}

INSTANTIATE_TEST_SUITE_P(Pinned, StateHash, testing::ValuesIn(pinned_battles),
                         [](const auto& test) { return test.param.name; });

}  // namespace
}  // namespace myriad::match
