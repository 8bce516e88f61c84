#include <gmock/gmock.h>

#include <algorithm>
#include <cstdio>
#include <format>
#include <nlohmann/json.hpp>
#include <string>

#include "tests/paths.hpp"

namespace myriad {
namespace {

using testing::HasSubstr;

struct Outcome {
  int status = 0;
  /// Both streams.
  std::string text;
};

Outcome myriad_sim(std::string_view flags) {
  // NOLINTNEXTLINE(bugprone-command-processor): the shell splits the test's own flags.
  std::FILE* pipe = popen(std::format("'{}' {} 2>&1", get_program_path("myriad-sim"), flags).c_str(), "r");
  Outcome outcome;
  for (int letter = std::fgetc(pipe); letter != EOF; letter = std::fgetc(pipe))
    outcome.text += static_cast<char>(letter);
  outcome.status = pclose(pipe);
  return outcome;
}

nlohmann::json report(std::string_view flags) { return nlohmann::json::parse(myriad_sim(flags).text); }

TEST(MyriadSim, ReportsOnlyThePartAfterTheSkip) {
  const auto whole = report("--ships 200 --pilot ace --difficulty hard --seconds 20 --threads 1");
  const auto first = report("--ships 200 --pilot ace --difficulty hard --seconds 12");
  const auto rest =
      report("--ships 200 --pilot ace --difficulty hard --skip 12 --seconds 8 --simd baseline --cell-size 50");
  EXPECT_EQ(rest.at("seconds"), 8);
  EXPECT_EQ(rest.at("state_hash"), whole.at("state_hash"));
  EXPECT_EQ(rest.at("winner"), "none");
  for (const char* count : {"shots", "kills", "crash_deaths", "player_deaths"}) {
    EXPECT_EQ(first.at(count).get<int>() + rest.at(count).get<int>(), whole.at(count)) << count;
  }
  EXPECT_NEAR(whole.at("ships_alive_mean"), 190, 10);
  EXPECT_GE(whole.at("tick_ms_p99"), whole.at("tick_ms_median"));
  EXPECT_GT(whole.at("first_kill_seconds"), 0);
}

TEST(MyriadSim, StopsWhenTheBattleEnds) {
  const auto battle = report("--ships 100 --pilot ace");
  EXPECT_NE(battle.at("winner"), "none");
  EXPECT_LT(battle.at("seconds"), 1800);
}

TEST(MyriadSim, TabulatesThePilotsAndLogsPaths) {
  EXPECT_THAT(myriad_sim("--balance --battles 2 --ships 50 --seconds 5").text,
              HasSubstr("| idle | 0 of 2 | 2 | 5 s (5 to 5) | none |"));
  EXPECT_THAT(myriad_sim("--ships 50 --seconds 1 --paths /dev/stdout").text, HasSubstr(",0,fighter,seat,"));
}

TEST(MyriadSim, RefusesBadInputInOneLine) {
  for (const char* flags : {"--ships 19", "--ships 200001", "--ships many", "--ships 100.5", "--seconds nan",
                            "--skip -1", "--seed -1", "--pilot person", "--threads 999", "--mission none", "--simd mmx",
                            "--wings", "--assets /nowhere", "--paths /nowhere/paths.csv", "--balance --pilot ace"}) {
    const Outcome outcome = myriad_sim(flags);
    EXPECT_NE(outcome.status, 0) << flags;
    EXPECT_THAT(outcome.text, testing::StartsWith("myriad-sim: ")) << flags;
    EXPECT_EQ(std::ranges::count(outcome.text, '\n'), 1) << outcome.text;
  }
}

TEST(MyriadSim, ReadsALeadingZeroAsDecimal) {
  const auto padded = report("--allies 010 --enemies=09 --seed 0100 --seconds 03");
  EXPECT_EQ(padded.at("seed"), 100);
  EXPECT_EQ(padded.at("state_hash"), report("--allies 10 --enemies 9 --seed 100 --seconds 3").at("state_hash"));
}

TEST(MyriadSim, PrintsALargeLimitWithoutAnExponent) {
  EXPECT_THAT(myriad_sim("--ships 1").text, HasSubstr("from 20 to 200000"));
}

}  // namespace
}  // namespace myriad
