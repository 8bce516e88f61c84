#include "engine/core/subprocess.hpp"

#include <gmock/gmock.h>

#include <csignal>

#include "engine/core/error.hpp"
#include "engine/core/files.hpp"

namespace myriad {
namespace {

/// The parameter is whether SIGCHLD is ignored, as some launchers leave it.
class Subprocess : public testing::TestWithParam<bool> {
 protected:
  void SetUp() override { std::signal(SIGCHLD, GetParam() ? SIG_IGN : SIG_DFL); }
  void TearDown() override { std::signal(SIGCHLD, SIG_DFL); }

  static std::string run_child(const std::string& behaviour) {
    return run_in_subprocess("ship.fbx", {get_install_prefix() / "bin/test-subprocess", behaviour});
  }

  static void expect_error(const std::string& behaviour, const std::string& message) {
    EXPECT_THAT([&] { run_child(behaviour); }, testing::ThrowsMessage<Error>(testing::Eq(message)));
  }
};

TEST_P(Subprocess, ReturnsMoreTextThanAPipeHolds) { EXPECT_EQ(run_child("return"), std::string(1'000'000, 'x')); }

TEST_P(Subprocess, ReportsAnExceptionACrashAndEachLimit) {
  expect_error("throw", "no mesh");
  expect_error("crash", "ship.fbx: is so damaged that its reader crashed");
  expect_error("spin", "ship.fbx: reading it takes over the limit of 0 s");
  expect_error("allocate", "ship.fbx: reading it takes over the limit of 10 MB of memory");
}

TEST_P(Subprocess, NamesAMissingProgram) {
  EXPECT_THAT([] { run_in_subprocess("ship.fbx", {"/missing/program"}); },
              testing::ThrowsMessage<Error>(testing::HasSubstr("cannot start /missing/program")));
}

INSTANTIATE_TEST_SUITE_P(SigchldIgnored, Subprocess, testing::Bool());

}  // namespace
}  // namespace myriad
