#include <gmock/gmock.h>

#include <latch>
#include <vector>

#include "engine/core/error.hpp"
#include "engine/core/files.hpp"
#include "engine/core/parallel.hpp"
#include "engine/core/random.hpp"
#include "engine/core/timing.hpp"

namespace myriad {
namespace {

TEST(Random, MixesAsSplitMix64Does) { EXPECT_EQ(mix_bits(0x9e3779b97f4a7c15U), 0xe220a8397b1dcdafU); }

TEST(Random, StreamsDiffer) {
  EXPECT_EQ(Random(1, 2, 3).bits(), Random(1, 2, 3).bits());
  EXPECT_NE(Random(1, 2, 3).bits(), Random(1, 3, 2).bits());
}

TEST(Random, FillsItsRangeEvenly) {
  Random random(7);
  std::vector<int> counts(10);
  for (int draw = 0; draw < 10'000; ++draw) ++counts.at(random.below(10));
  EXPECT_THAT(counts, testing::Each(testing::AllOf(testing::Gt(880), testing::Lt(1120))));
}

TEST(Parallel, ChunksCoverEveryItemOnce) {
  std::vector<int> visits(1001);
  parallel_chunks(visits.size(), 64, [&](Chunk chunk) {
    for (std::size_t item = chunk.begin; item < chunk.end; ++item) ++visits[item];
  });
  EXPECT_THAT(visits, testing::Each(1));
}

TEST(Parallel, GivesMoreThreadsThanCores) {
  std::latch all_running(8);
  with_threads(8, [&] { parallel_for(8, [&](std::size_t) { all_running.arrive_and_wait(); }); });
  EXPECT_TRUE(all_running.try_wait());
}

TEST(Timing, Percentiles) {
  EXPECT_EQ(percentile({5, 1, 3}, 0.5), 3);
  EXPECT_EQ(percentile({5, 1, 3}, 1), 5);
  EXPECT_EQ(percentile({}, 0.5), 0);
}

TEST(Timing, APacerNeverRunsAhead) {
  Pacer pacer;
  const Stopwatch stopwatch;
  for (int turn = 0; turn <= 10; ++turn) pacer.wait(200);
  EXPECT_GE(stopwatch.elapsed_ms(), 50);
}

TEST(Files, AMissingFileIsNamed) {
  EXPECT_THAT([] { read_file("no/such{}file"); },
              testing::ThrowsMessage<Error>(testing::StrEq("no/such{}file: No such file or directory")));
}

}  // namespace
}  // namespace myriad
