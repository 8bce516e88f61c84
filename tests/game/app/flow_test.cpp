// From the title into battles and back, in the real window.
#include <gmock/gmock.h>

#include <fstream>

#include "engine/core/files.hpp"
#include "tests/game/app/desktop.hpp"
#include "tests/paths.hpp"

namespace myriad::app {
namespace {

using testing::HasSubstr;

class Flow : public testing::Test {
 protected:
  void write(const std::string& file, std::string_view text) const {
    std::filesystem::create_directories((desktop.home() / file).parent_path());
    std::ofstream(desktop.home() / file) << text;
  }

  /// A frame tells which keys were pressed, and not how often.
  void type(Game& game, const Words& keys) const {
    for (const std::string& key : keys) {
      desktop.xdotool({"key", key});
      game.after_frames(3);
    }
  }

  Desktop desktop;
};

TEST_F(Flow, TheTitleLeadsThroughTheCampaignIntoAFightWhoseWinIsSaved) {
  write("myriad/mods/short/missions/prologue.toml", R"(
based_on = "fleet_battle"
title = "Prologue"
ships = 20
[campaign]
system = "Home"
place = [0, 0]
[[triggers]]
seconds = 2
victory = "It is over."
)");
  Game game(desktop, {"--size", "480x270"});
  game.until_screen("title");
  type(game, {"Down"});
  game.press_for("Return", "campaign");
  game.press_for("Return", "briefing");
  EXPECT_EQ(game.press_for("Return", "flight")["mission"], "prologue");
  game.until_screen("results");
  EXPECT_THAT(read_file(desktop.home() / "myriad/progress.toml"), HasSubstr("[victories.\"prologue\"]\nmedal = \""));

  // The results are deaf at first.
  game.until("the star map is back", [&](const Json& frame) {
    if (frame["screen"] == "results") desktop.xdotool({"key", "Escape"});
    return frame["screen"] != "results";
  });
}

TEST_F(Flow, OnePressStartsAFight) {
  Game game(desktop, {"--size", "480x270"});
  game.until_screen("title");
  EXPECT_EQ(game.press_for("Return", "flight")["mission"], "fleet_battle");
  EXPECT_EQ(game.quit(), 0);
}

TEST_F(Flow, ReloadingTakesInAChangedMod) {
  write("mod/missions/fleet_battle.toml", "ship = 'concord_bomber'");
  Game game(desktop, {"--size", "480x270", "--ships", "20", "--mod", desktop.home() / "mod"});
  EXPECT_EQ(game.until_screen("flight")["ship_type"], "concord_bomber");
  write("mod/missions/fleet_battle.toml", "ship = 'concord_interceptor'");
  desktop.xdotool({"key", "F5"});
  game.until("the ship is another",
             [](const Json& frame) { return frame.value("ship_type", "") == "concord_interceptor"; });
  EXPECT_EQ(game.quit(), 0);
}

TEST_F(Flow, ABrokenModAndADamagedSaveAreNamedAndKeepNobodyOut) {
  write("myriad/mods/broken/ships/concord_fighter.toml", "hul = 5");
  write("myriad/progress.toml", "version = ");
  const auto [status, lines] = Process(desktop.command(get_program_path("myriad"),
                                                       {"--screen", "campaign", "--frames", "2", "--size", "480x270"}))
                                   .finish();
  EXPECT_EQ(status, 0);
  EXPECT_THAT(lines, testing::IsSupersetOf({HasSubstr("concord_fighter.toml:1"), HasSubstr("progress.toml:1"),
                                            HasSubstr("frame_ms_median")}));
}

TEST_F(Flow, TheAutomaticQualityStepsDownOnASlowGpu) {
  // Mesa then gives this name, so that the game does not know it for a software renderer.
  setenv("force_gl_renderer", "Integrated graphics", 1);
  setenv("MESA_DEBUG", "silent", 1);
  Game game(desktop, {"--size", "1280x720", "--ships", "20", "--pilot", "ace"});
  unsetenv("force_gl_renderer");
  unsetenv("MESA_DEBUG");
  EXPECT_EQ(game.after_frames(1)["quality"], "high");
  game.until("the quality is lower", [](const Json& frame) { return frame["quality"] == "medium"; });
}

}  // namespace
}  // namespace myriad::app
