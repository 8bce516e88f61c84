#include <gmock/gmock.h>

#include <format>

#include "engine/collision/contact.hpp"
#include "game/sim/step.hpp"
#include "tests/game/match/scripted.hpp"

namespace myriad::match {
namespace {

/// The pairs of overlapping hulls of which at least one is a capital ship's.
int count_capital_overlaps(const sim::World& world) {
  sim::Movers movers;
  index_movers(world, movers);
  return static_cast<int>(std::ranges::count_if(movers.pairs, [&](const collision::Pair& pair) {
    return (!is_small(world, pair.a) || !is_small(world, pair.b)) &&
           find_contact(at_rest(movers.bodies[pair.a]), at_rest(movers.bodies[pair.b])).has_value();
  }));
}

std::string repeat_text(std::string_view text, int count) {
  std::string repeated;
  for (; count > 0; --count) repeated += text;
  return repeated;
}

TEST(Placement, ShipsThatAreSpawnedAtOnePointArriveApart) {
  // The point is the player's start too.
  const std::string spawns =
      "{ ship = 'concord_fighter', count = 4, job = 'travel', at = [0, 0, 0], to = [0, 0, -900] }," +
      repeat_text("{ ship = 'concord_carrier', at = [0, 0, 0] }, { ship = 'concord_frigate', at = [0, 0, 0] },", 8);
  const Match match = start_script(std::format("lives = 3\n[[triggers]]\nspawns = [{}]", spawns));
  EXPECT_EQ(match.world().ships.size(), 21U);
  EXPECT_EQ(count_capital_overlaps(match.world()), 0);
}

TEST(Placement, ALaterArrivalAvoidsTheShipThatIsThere) {
  const std::string spawns = "spawns = [{ ship = 'concord_carrier', at = [2000, 0, 0] }]\n";
  Match match = start_script("[[triggers]]\n" + spawns + "[[triggers]]\nseconds = 1\n" + spawns);
  while (match.world().ships.size() < 3) match.tick();
  EXPECT_EQ(count_capital_overlaps(match.world()), 0);
}

TEST(Placement, CarriersThatOverlapSeparateWithinHalfASecond) {
  sim::World world =
      start_script("[[triggers]]\nspawns = [{ ship = 'concord_carrier', count = 8, at = [0, 3000, 0] }]").world();
  for (const sim::Capital& capital : world.capitals)
    world.ships.get<Pose>(*world.ships.find(capital.ship)).position = {0, 3000, 0};
  sim::Movers movers;
  sim::Workspace workspace;
  for (int tick = 0; tick < 30; ++tick) step(world, std::array{sim::Command{}}, movers, workspace);
  EXPECT_EQ(count_capital_overlaps(world), 0);
}

TEST(Placement, CapitalShipsArriveThoughTheyMeetHeadOnOrShareAStation) {
  for (const std::string_view second_station : {"[2000, 0, 900]", "[2000, 0, -900]"}) {
    Match match = start_script(std::format(R"(lives = 9
[[triggers]]
spawns = [
  {{ unit = "pair", ship = "concord_carrier", at = [2000, 0, 900], to = [2000, 0, -900] }},
  {{ unit = "pair", ship = "concord_carrier", at = [2000, 0, -2000], to = {} }},
]
[[triggers]]
when = {{ arrived = "pair" }}
victory = "Arrived."
)",
                                           second_station),
                               PilotKind::idle);
    run_out(match, 1200);
    EXPECT_EQ(match.winner(), sim::Winner::player) << second_station;
  }
}

}  // namespace
}  // namespace myriad::match
