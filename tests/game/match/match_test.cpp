#include <gmock/gmock.h>

#include <algorithm>

#include "engine/collision/simd.hpp"
#include "engine/core/error.hpp"
#include "engine/core/parallel.hpp"
#include "game/match/history.hpp"
#include "game/match/runner.hpp"
#include "game/sim/geometry.hpp"
#include "game/sim/step.hpp"
#include "tests/game/match/battles.hpp"

namespace myriad::match {
namespace {

const Options small_battle{.setup = {.ships = 200}};
const Options aces_battle{.setup = {.ships = 200}, .pilot = PilotKind::ace};

TEST(Determinism, ThreadsVectorWidthAndCellSizeDoNotMatter) {
  // Two fronts, and several chunks of ships and of bolts.
  const auto hash_with = [](int threads, float cell_size) {
    Match match = start({.setup = {.ships = 3000}, .pilot = PilotKind::ace});
    match.set_cell_size(cell_size);
    with_threads(threads, [&] { run(match, 12); });
    EXPECT_GT(match.world().tally.kills, 5U);
    return hash_of(match);
  };
  const std::uint64_t expected = hash_with(1, 0);
  EXPECT_EQ(hash_with(2, 37), expected);
  collision::with_instruction_set(collision::instruction_sets().back(),
                                  [&] { EXPECT_EQ(hash_with(8, 400), expected); });
}

TEST(Determinism, FrameRatesDoNotMatter) {
  const auto hash_at = [](int frames_per_second) {
    Match match = start(small_battle);
    Snapshot snapshot;
    for (int second = 0; second < 15; ++second) {
      sim::Command command{.aim = sim::facing(glm::normalize(glm::vec3{second % 3 - 1, second % 2, -4})), .guns = true};
      if (second == 5) command.presses.add(sim::Press::power_guns);
      match.control(command);
      // A busy machine lets time go, so frames are counted by the ticks that they ran.
      while (match.ticks() < (second + 1) * sim::ticks_per_second) {
        const sim::Tick left = (second + 1) * sim::ticks_per_second - match.ticks();
        match.advance(std::min<double>(1.0 / frames_per_second, left / 60.0));
        match.publish(snapshot);
      }
    }
    return hash_of(match);
  };
  const std::uint64_t expected = hash_at(60);
  for (const int rate : {30, 144, 240}) EXPECT_EQ(hash_at(rate), expected) << rate;
}

TEST(Determinism, ASeedOrOneCommandChangesTheHash) {
  const auto hash_with = [](std::uint64_t seed, float throttle) {
    Match match = start({.setup = {.ships = 200, .seed = seed}});
    run(match, 1);
    match.control({.throttle = throttle});
    match.tick();
    match.control({});
    run(match, 1);
    return hash_of(match);
  };
  EXPECT_NE(hash_with(1, 0), hash_with(2, 0));
  EXPECT_NE(hash_with(1, 0), hash_with(1, 0.1F));
}

TEST(Clock, BlendsBetweenTicksCapsCatchingUpAndSlowsInFocus) {
  Match match = start(small_battle);
  Snapshot snapshot;
  EXPECT_EQ(match.advance(1.25 / 60), 1);
  match.publish(snapshot);
  EXPECT_NEAR(snapshot.blend, 0.25F, 1e-4F);
  EXPECT_LE(match.advance(3600), 15);
  EXPECT_EQ(match.advance(0), 0);

  sim::Command command;
  command.presses.add(sim::Press::focus);
  match.control(command);
  match.tick();
  int ticks = 0;
  for (int frame = 0; frame < 100; ++frame) ticks += match.advance(1.0 / 60);
  match.publish(snapshot);
  EXPECT_LT(snapshot.time_scale, 0.5F);
  EXPECT_NEAR(ticks, 100 * snapshot.time_scale, 1);
}

TEST(Clock, ATapBetweenTicksCountsOnce) {
  Match match = start(small_battle);
  sim::Command tap{.guns = true};
  tap.presses.add(sim::Press::power_guns);
  match.control(tap);
  match.control({});
  run(match, 1);
  Snapshot snapshot;
  match.publish(snapshot);
  EXPECT_EQ(snapshot.huds[0].record.shots, 1U);
  EXPECT_EQ(snapshot.huds[0].power, sim::Power::guns);
}

TEST(Snapshots, StayAsTheyAreWhileTicksRunAndMatchTheirBodies) {
  Match match = start(aces_battle);
  run(match, 15);
  Snapshot snapshot;
  match.publish(snapshot);
  EXPECT_EQ(std::ranges::count(snapshot.events, sim::EventKind::shot, &sim::Event::kind), snapshot.tally.shots);
  run(match, 1);
  ASSERT_EQ(snapshot.movers->bodies.size(), snapshot.ships.size() + snapshot.wrecks.size() + snapshot.missiles.size());
  for (std::size_t row = 0; row < snapshot.ships.size(); ++row) {
    EXPECT_EQ(snapshot.movers->bodies[row].orientation, snapshot.ships[row].pose.orientation);
  }
  EXPECT_EQ(find_ship(snapshot, snapshot.huds[0].ship)->seat, 0);
  const sim::Tick first = snapshot.tick;
  match.publish(snapshot);
  EXPECT_GT(snapshot.events.front().tick, first);
}

TEST(Runner, GivesTheSameBattleAndPassesErrorsOn) {
  Match alone = start(aces_battle);
  run(alone, 2);
  Runner runner(start(aces_battle), 2);
  for (sim::Tick tick = 0; tick < 120; ++tick) {
    const Snapshot& shown = runner.finish();
    runner.start([](Match& match) { match.tick(); });
    ASSERT_EQ(shown.tick, tick);
  }
  runner.finish();
  runner.start([&](Match& match) { throw Error("{}", hash_of(match)); });
  EXPECT_THAT([&] { runner.finish(); }, testing::ThrowsMessage<Error>(std::to_string(hash_of(alone))));
}

TEST(Rewind, ReplayingReachesTheSameHashes) {
  Match match = start(aces_battle);
  run(match, 11.5F);
  const sim::Tick middle = match.ticks();
  const std::uint64_t in_the_middle = hash_of(match);
  run(match, 20);
  const sim::Tick end = match.ticks();
  const std::uint64_t at_the_end = hash_of(match);

  int slices = 1;
  while (!match.seek(middle, 0)) ++slices;
  EXPECT_GT(slices, 1);
  EXPECT_EQ(hash_of(match), in_the_middle);
  EXPECT_TRUE(match.seek(0, 1e9));
  match.control({.boost = true});
  while (match.ticks() < end) match.advance(0.7);
  EXPECT_EQ(hash_of(match), at_the_end);

  Snapshot snapshot;
  match.publish(snapshot);
  EXPECT_FALSE(snapshot.timeline.rewound);
  EXPECT_EQ(std::ranges::count(snapshot.timeline.marks, MarkKind::own_kill, &Mark::kind),
            snapshot.huds[0].record.kills);
  EXPECT_GT(snapshot.huds[0].record.kills, 0U);
}

TEST(Rewind, TakingOverForgetsTheOldFutureAndMarksTheRun) {
  Match match = start(small_battle);
  run(match, 10);
  const std::uint64_t first_time = hash_of(match);
  match.seek(300, 1e9);
  match.take_over();
  match.control({.boost = true});
  run(match, 5);
  const std::uint64_t second_time = hash_of(match);
  EXPECT_NE(second_time, first_time);
  match.seek(0, 1e9);
  match.seek(100'000, 1e9);
  EXPECT_EQ(hash_of(match), second_time);
  Snapshot snapshot;
  match.publish(snapshot);
  EXPECT_TRUE(snapshot.timeline.rewound);
}

TEST(Rewind, KeepsToItsMemoryAndToAnHour) {
  sim::World world = start(small_battle).world();
  const std::size_t budget = 10 * state_bytes(world);
  History history(world, budget);
  constexpr sim::Tick hour = 3600 * sim::ticks_per_second;
  while (world.tick < 3 * hour) {
    ++world.tick;
    history.record(world, {.throttle = static_cast<float>(world.tick)}, {});
    if (world.tick % 60 != 0) continue;
    ASSERT_LE(history.copy_bytes(), budget);
    ASSERT_LE(world.tick - history.timeline().start, hour);
  }
  const sim::Tick first = history.timeline().start;
  EXPECT_GE(world.tick - first, hour / 4);
  EXPECT_EQ(history.copy_before(first).tick, first);
  EXPECT_EQ(history.command_after(first).throttle, static_cast<float>(first + 1));
}

}  // namespace
}  // namespace myriad::match
