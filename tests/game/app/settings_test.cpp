// Settings and the desktop's side of the window, in the real game.
#include <gmock/gmock.h>
#include <unistd.h>

#include "engine/core/files.hpp"
#include "engine/core/timing.hpp"
#include "tests/game/app/desktop.hpp"
#include "tests/paths.hpp"

namespace myriad::app {
namespace {

namespace fs = std::filesystem;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

const Words duel_flags{"--size", "480x270", "--ships", "20"};

class Configured : public testing::Test {
 protected:
  /// One to a frame, since a menu takes one step in each.
  void type(Game& game, const Words& keys) const {
    for (const std::string& key : keys) {
      desktop.xdotool({"key", key});
      game.next_frame();
      game.after_frames(2);
    }
  }

  static void until_flying(Game& game) {
    game.until("the player has the ship", [](const Json& frame) { return frame["autopilot"] == false; });
  }

  Desktop desktop;
};

TEST_F(Configured, AKeyThatIsBoundOnAFrenchKeyboardIsStoredByItsPlaceAndWorksInTheNextRun) {
  ASSERT_EQ(Process(desktop.command("setxkbmap", {"fr"})).finish().status, 0);
  desktop.write_settings("# mine\n");
  {
    Game game(desktop, {"--size", "480x270", "--screen", "settings", "--volume", "0"});
    game.until_screen("settings");
    // The last tab, and the row for boost. French keyboards have W where US ones have Z.
    type(game, {"Prior", "Down", "Down", "Down", "Down", "Down", "Down", "Down", "Down", "Return", "w", "Escape"});
  }
  EXPECT_EQ(desktop.read_settings(), "# mine\nbind_boost = \"Z, Pad LB, Joystick 1 button 3\"\n");
  Game game(desktop, duel_flags);
  until_flying(game);
  desktop.xdotool({"keydown", "w"});
  game.until("the ship boosts", [](const Json& frame) { return frame["boosting"] == true; });
}

TEST_F(Configured, FullScreenComesAndGoesAndMinimisingPauses) {
  Process manager(desktop.command("openbox", {"--sm-disable", "--startup", "echo ready"}));
  while (manager.read_line().value() != "ready") {
  }
  Game game(desktop, duel_flags);
  const auto until_size = [&](glm::ivec2 size) {
    game.until("the window has changed size", [&](const Json& /*frame*/) { return game.size() == size; });
    game.next_frame();
    game.after_frames(2);
  };
  until_flying(game);
  desktop.xdotool({"key", "F11"});
  until_size({1280, 720});
  game.until("the setting is saved",
             [&](const Json& /*frame*/) { return desktop.read_settings().contains("fullscreen = true"); });
  desktop.xdotool({"key", "F11"});
  until_size({480, 270});
  EXPECT_EQ(game.after_frames(1)["screen"], "flight");

  desktop.xdotool({"windowminimize", game.window()});
  game.until_screen("pause");
  EXPECT_THAT(desktop.xdotool({"mousemove", "3", "4", "getmouselocation"}), ElementsAre(StartsWith("x:3 y:4 ")));
  desktop.xdotool({"windowactivate", "--sync", game.window()});
  game.press_for("Escape", "flight");
}

TEST_F(Configured, TheFrameCapHolds) {
  desktop.write_settings("frame_cap = 10\n");
  Game game(desktop, {"--size", "160x160", "--ships", "20"});
  game.next_frame();
  const Stopwatch stopwatch;
  game.after_frames(12);
  EXPECT_GT(stopwatch.elapsed_ms(), 900);
}

TEST_F(Configured, ItRunsFromAnyFolderWithAReadOnlyHomeAndNamesABadValue) {
  const fs::path installed = desktop.home() / "Jeux & игры";
  fs::create_directories(installed / "bin");
  fs::copy_file(get_program_path("myriad"), installed / "bin/myriad");
  fs::create_directories(installed / "share");
  fs::copy(data_directory(), installed / "share/myriad", fs::copy_options::recursive);
  const fs::path folder = desktop.home() / "myriad";
  const auto run = [&] {
    Words words{"--chdir=/", "LC_ALL=C", installed / "bin/myriad", "--frames", "2", "--ships", "20",
                "--size",    "320x180"};
    // Permissions do not hold root back.
    if (getuid() == 0) words.insert(words.begin() + 2, {"setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"});
    words.insert(words.begin() + 1, "MESA_SHADER_CACHE_DISABLE=true");
    fs::permissions(folder, fs::perms::owner_write, fs::perm_options::remove);
    const auto [status, lines] = Process(desktop.command("env", words)).finish();
    fs::permissions(folder, fs::perms::owner_write, fs::perm_options::add);
    EXPECT_EQ(status, 0);
    EXPECT_THAT(lines, Contains(HasSubstr("frame_ms_median")));
    return lines;
  };
  fs::create_directory(folder);
  EXPECT_THAT(run(), Contains(HasSubstr("settings.toml could not be saved: Permission denied")));
  desktop.write_settings("\nshake = lots\n");
  EXPECT_THAT(run(), Contains(StartsWith("myriad: " + (folder / "settings.toml:2: 'shake' must be").string())));
}

}  // namespace
}  // namespace myriad::app
