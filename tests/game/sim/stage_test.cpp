#include <gmock/gmock.h>

#include <algorithm>

#include "engine/core/error.hpp"
#include "tests/game/sim/scene.hpp"

namespace myriad::sim {
namespace {

std::shared_ptr<const Stage> stage_for(const Setup& setup) {
  return make_stage(std::make_shared<content::Content>(game_content()), setup);
}

TEST(Stage, RefusesCountsPastTheLimits) {
  EXPECT_THROW(stage_for({.ships = min_ships - 1}), Error);
  EXPECT_THROW(stage_for({.ships = max_ships + 1}), Error);
  EXPECT_THROW(stage_for({.rocks = max_rocks + 1}), Error);
  EXPECT_THROW(stage_for({.ship_class = content::ShipClass::carrier}), Error);
}

TEST(Stage, ExactlyTheShipsAskedForArriveAndTheArenaGrowsWithThem) {
  float arena = 0;
  for (const std::uint32_t ships : {min_ships, 333U, 1000U, 7001U}) {
    World world = make_world(stage_for({.ships = ships}));
    Movers movers;
    Workspace workspace;
    const Command command;
    while (world.tick < 3 * ticks_per_second) step(world, std::span(&command, 1), movers, workspace);
    EXPECT_EQ(world.fleets[0].ships + world.fleets[1].ships + world.tally.kills, ships);
    EXPECT_EQ(world.fleets[0].carriers, world.stage->fronts.size());
    EXPECT_LE(world.tally.kills, ships / 1000);
    EXPECT_EQ(world.stage->arena_radius > arena, ships == min_ships || ships == 7001);
    arena = world.stage->arena_radius;
  }
}

TEST(Stage, ABeltKeepsItsDensityAsItGrows) {
  const auto rocks_near = [](std::uint32_t rocks) {
    const auto stage = stage_for({.rocks = rocks});
    EXPECT_GE(stage->scenery.size(), rocks);
    std::vector<collision::BodyId> found;
    stage->scenery.in_sphere({}, 2000, {}, found);
    return static_cast<double>(found.size());
  };
  EXPECT_NEAR(rocks_near(200'000) / rocks_near(50'000), 1, 0.08);
}

}  // namespace
}  // namespace myriad::sim
