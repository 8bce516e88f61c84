#include <gmock/gmock.h>

#include <csignal>
#include <format>

#include "engine/core/files.hpp"
#include "game/progress/store.hpp"
#include "tests/game/app/desktop.hpp"

namespace myriad::app {
namespace {

/// A survival run that scores with no input: its first wave destroys itself on a frigate's guns.
class RunInProgress : public testing::Test {
 protected:
  RunInProgress() {
    mod.write("missions/survival.toml", R"(danger = 0
rocks.count = 0
[survival]
rest_seconds = 1
distance = 500
waves = [{ ship = "dominion_bomber", armour = 0.01 }]
[[triggers]]
spawns = [{ ship = "concord_frigate", count = 2, at = [0, 150, 100], to = [0, 150, -3000] }]
checkpoint = true
seconds = 0.1
)");
    game.emplace(desktop, Words{"--size", "320x200", "--mission", "survival", "--mod", mod.path()});
    score = game->until("there is a score", [](const Json& frame) { return frame["score"] > 0; })["score"];
  }

  void expect_saved_score() {
    game->get_process().finish();
    progress::Store store(desktop.home() / "myriad");
    EXPECT_THAT(store.progress().scores["survival"],
                testing::ElementsAre(testing::Field(&progress::HighScore::score, testing::Ge(score))));
  }

  Desktop desktop;
  ScratchFolder mod;
  std::optional<Game> game;
  std::uint32_t score = 0;
};

class RunEndedBySignal : public RunInProgress, public testing::WithParamInterface<int> {};

TEST_P(RunEndedBySignal, KeepsItsScore) {
  game->get_process().send_signal(GetParam());
  expect_saved_score();
}

INSTANTIATE_TEST_SUITE_P(Signals, RunEndedBySignal, testing::Values(SIGTERM, SIGINT, SIGHUP));

TEST_F(RunInProgress, KeepsItsScoreWhenTheXServerGoes) {
  desktop.stop_server();
  expect_saved_score();
}

TEST_F(RunInProgress, IsRestartedOnlyByASecondReloadAfterAChange) {
  const auto reload = [&] {
    const int tick = game->next_frame().value()["tick"];
    desktop.xdotool({"key", "F5"});
    return game->until("the reload is over",
                       [&, frame_count = 0](const Json& frame) mutable {
                         return frame.value("tick", 0) < tick || ++frame_count == 150;
                       })
               .value("tick", 0) >= tick;
  };
  EXPECT_TRUE(reload());
  mod.write("ships/concord_fighter.toml", "hull = 200");
  EXPECT_TRUE(reload());
  game->until("the run has restarted", [&](const Json& frame) {
    if (frame.value("score", 0) > 0) desktop.xdotool({"key", "F5"});
    return frame.value("score", 0) == 0;
  });
}

TEST(StoredSettings, TheWindowsSizeComesBackUnlessAFlagGaveIt) {
  const Desktop desktop;
  {
    Game game(desktop, {"--size", "0480x0270", "--screen", "campaign"});
    EXPECT_EQ(game.size(), glm::ivec2(480, 270));
    game.after_frames(3);
    EXPECT_THAT(desktop.read_settings(), testing::HasSubstr("window_width = 0"));
    desktop.xdotool({"windowsize", "--sync", game.window(), "500", "300"});
    game.next_frame();
    game.after_frames(2);
  }
  EXPECT_EQ(Game(desktop, {"--screen", "campaign"}).size(), glm::ivec2(500, 300));
}

TEST(StoredSettings, OneThatCouldNotBeSavedIsSavedAtExit) {
  const Desktop desktop;
  {
    Game game(desktop, {"--size", "320x200", "--screen", "campaign"});
    // A directory in the place of the temporary file fails the save, as a full disk does.
    const std::filesystem::path obstacle = desktop.home() / "myriad/settings.toml.tmp";
    std::filesystem::create_directories(obstacle / "content");
    desktop.xdotool({"windowsize", "--sync", game.window(), "500", "300"});
    while (!game.get_process().read_line().value().contains("could not be saved")) {
    }
    std::filesystem::remove_all(obstacle);
  }
  EXPECT_THAT(desktop.read_settings(), testing::HasSubstr("window_width = 500"));
}

}  // namespace
}  // namespace myriad::app
