#include <gmock/gmock.h>
#include <stb_image.h>

#include <fstream>
#include <set>

#include "engine/core/error.hpp"
#include "engine/core/maths.hpp"
#include "tests/game/app/desktop.hpp"
#include "tests/paths.hpp"

namespace myriad::app {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;

glm::vec3 vector(const Json& json) { return {json[0].get<float>(), json[1].get<float>(), json[2].get<float>()}; }

struct Picture {
  explicit Picture(const fs::path& file) {
    stbi_uc* bytes = stbi_load(file.c_str(), &size.x, &size.y, nullptr, 3);
    if (bytes == nullptr) throw Error("{} is not a picture", file.string());
    for (const stbi_uc* pixel = bytes; std::ssize(pixels) < std::ptrdiff_t{size.x} * size.y; pixel += 3) {
      pixels.emplace_back(pixel[0], pixel[1], pixel[2]);
    }
    stbi_image_free(bytes);
  }

  std::ptrdiff_t count_near(const glm::vec3& colour) const {
    return std::ranges::count_if(pixels, [&](const glm::vec3& pixel) { return glm::distance(pixel, colour) < 12; });
  }

  std::size_t colours() const {
    std::set<float> distinct;
    for (const glm::vec3& pixel : pixels) distinct.insert(glm::dot(pixel, {65536, 256, 1}));
    return distinct.size();
  }

  int pixels_unlike(const Picture& other) const {
    int unlike = 0;
    for (std::size_t pixel = 0; pixel < pixels.size(); ++pixel)
      unlike += glm::distance(pixels[pixel], other.pixels.at(pixel)) > 30 ? 1 : 0;
    return unlike;
  }

  glm::ivec2 size{0};
  std::vector<glm::vec3> pixels;
};

class Window : public testing::Test {
 protected:
  /// Runs with --frames and --screenshot, and expects one clean report.
  Picture capture(Words flags) {
    const fs::path file = desktop.home() / "frame.png";
    flags.insert(flags.end(), {"--frames", "3", "--size", "640x360", "--screenshot", file});
    const auto [status, lines] = Process(desktop.command(get_program_path("myriad"), flags)).finish();
    if (status != 0 || lines.size() != 1) throw Error("Exit status {}: {}", status, Json(lines).dump());
    report = Json::parse(lines.front());
    EXPECT_EQ(report["gl_errors"], 0);
    return Picture(file);
  }

  static Json until_flying(Game& game) {
    return game.until("the player has the ship", [](const Json& frame) { return frame["autopilot"] == false; });
  }

  Desktop desktop;
  Json report;
};

TEST_F(Window, APlayerTurnsBoostsAndFiresInABattle) {
  Game game(desktop, {"--size", "800x450", "--difficulty", "easy"});
  const Json start = until_flying(game);
  const glm::vec3 right = glm::cross(vector(start["aim"]), vector(start["aim_up"]));
  EXPECT_EQ(start["shots"], 0);

  desktop.xdotool({"mousemove_relative", "1", "0", "mousemove_relative", "400", "0"});
  game.until("the ship has turned right",
             [&](const Json& frame) { return glm::dot(vector(frame["forward"]), right) > 0.5F; });
  desktop.xdotool({"click", "1"});
  game.until("a short click has fired", [](const Json& frame) { return frame["shots"] > 0; });
  desktop.xdotool({"keydown", "Shift_L", "mousedown", "1"});
  game.until("the ship boosts and fires", [&](const Json& frame) {
    return frame["boosting"] == true && frame["speed"] > 1.3 * start["speed"].get<double>() && frame["shots"] > 6;
  });

  desktop.xdotool({"key", "F12", "keyup", "Shift_L", "mouseup", "1"});
  const fs::path pictures = desktop.home() / "myriad/pictures";
  game.until("a picture is saved", [&](const Json& /*frame*/) { return fs::exists(pictures); });
  EXPECT_EQ(game.quit(), 0);

  const Picture picture(fs::directory_iterator(pictures)->path());
  EXPECT_EQ(picture.size, glm::ivec2(800, 450));
  EXPECT_GT(picture.colours(), 5000U);
  EXPECT_GT(picture.count_near({128, 230, 255}), 150) << "our fleet's bar";
  EXPECT_GT(picture.count_near({255, 143, 87}), 150) << "the enemy's";
}

TEST_F(Window, LosingFocusPausesAndLeavesNoKeyStuck) {
  Game game(desktop, {"--size", "480x270", "--ships", "20"});
  until_flying(game);
  desktop.xdotool({"keydown", "Shift_L"});
  game.until("the ship boosts", [](const Json& frame) { return frame["boosting"] == true; });

  // Without a window manager, hiding a window is how it loses the focus.
  desktop.xdotool({"windowunmap", game.window()});
  game.until_screen("pause");
  const Json paused = game.after_frames(2);
  desktop.xdotool({"keyup", "Shift_L", "mousemove", "400", "200", "windowmap", "--sync", game.window(), "windowfocus",
                   "--sync", game.window()});
  EXPECT_EQ(game.after_frames(10)["tick"], paused["tick"]);

  game.press_for("Escape", "flight");
  const Json resumed = game.until("the battle goes on",
                                  [&](const Json& frame) { return frame["tick"] > paused["tick"].get<int>() + 10; });
  EXPECT_EQ(resumed["boosting"], false);
  EXPECT_LT(glm::distance(vector(resumed["aim"]), vector(paused["aim"])), 1e-3);
  EXPECT_EQ(game.quit(), 0);
}

TEST_F(Window, AFinishedBattleShowsItsResultsAndCanBePlayedAgain) {
  Game game(desktop, {"--size", "480x270", "--ships", "60", "--seed", "5", "--skip", "1500"});
  game.until_screen("results");
  // The menu is deaf at first.
  const Json again = game.until("a new battle starts", [&](const Json& frame) {
    if (frame["screen"] == "results") desktop.xdotool({"key", "Return"});
    return frame["screen"] == "flight";
  });
  EXPECT_EQ(again["seed"], 6);
  EXPECT_LT(again["tick"], 60);
  EXPECT_EQ(game.quit(), 0);
}

TEST_F(Window, TheOverlayHoldsTheBattleAndStepsIt) {
  Game game(desktop, {"--size", "640x360", "--ships", "200", "--overlay"});
  game.press_for("F4", "inspect");
  const int held = game.after_frames(4)["tick"];
  desktop.xdotool({"key", "period"});
  game.until("a tick has run", [&](const Json& frame) { return frame["tick"] > held; });
  EXPECT_EQ(game.after_frames(5)["tick"], held + 1);
  game.press_for("F4", "flight");
  EXPECT_EQ(game.quit(), 0);
}

TEST_F(Window, TheTacticalViewPullsBackAndReturnsWhileTheWindowIsResized) {
  Game game(desktop, {"--size", "480x270", "--ships", "200"});
  const auto camera_distance = [](const Json& frame) {
    return glm::distance(vector(frame["camera"]), vector(frame["position"]));
  };
  game.press_for("Tab", "tactical");
  desktop.xdotool({"windowsize", game.window(), "700", "300"});
  game.until("the camera is far out", [&](const Json& frame) { return camera_distance(frame) > 2000; });
  game.press_for("Tab", "flight");
  game.until("the camera is back", [&](const Json& frame) { return camera_distance(frame) < 60; });
  EXPECT_EQ(game.quit(), 0);
}

TEST_F(Window, TheFleetsAreInThePicture) {
  const auto from_afar = [&](const char* ships) {
    return capture({"--ships", ships, "--skip", "15", "--hud", "off", "--orbit", "battle,1200,80,10"});
  };
  const Picture duel = from_afar("20");
  const Picture battle = from_afar("1000");
  EXPECT_GT(battle.pixels_unlike(duel), 1500);
  EXPECT_GT(report["movers_in_view"], 100);
  EXPECT_GT(report["frame_ms_median"], 0);
  EXPECT_GE(report["frame_ms_p99"], report["frame_ms_median"]);
}

TEST_F(Window, EveryQualityDrawsWithoutAGlError) {
  for (const char* quality : {"low", "medium", "high"}) {
    const Picture picture = capture(
        {"--quality", quality, "--ships", "200", "--rocks", "2000", "--skip", "12", "--pilot", "ace", "--overlay"});
    EXPECT_GT(picture.colours(), 3000U) << quality;
  }
}

TEST_F(Window, TheHangarShowsShipsAndOtherModels) {
  const fs::path model = desktop.home() / "tétra.obj";
  std::ofstream(model) << "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nf 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n";
  const Picture fighter = capture({"--hangar", "--hud", "off"});
  EXPECT_GT(capture({"--hangar", "dominion_carrier", "--hud", "off"}).pixels_unlike(fighter), 5000);
  EXPECT_GT(capture({"--hangar", model, "--hud", "off"}).pixels_unlike(fighter), 5000);
}

/// Runs with no display, and expects exit status 1 and one line, which it returns.
std::string refusal(const Words& flags, const std::string& program = get_program_path("myriad")) {
  Words command{"env", "-u", "DISPLAY", "-u", "WAYLAND_DISPLAY", "ALSOFT_DRIVERS=null", program};
  command.insert(command.end(), flags.begin(), flags.end());
  const auto [status, lines] = Process(command).finish();
  EXPECT_EQ(status, 1);
  EXPECT_THAT(lines, ElementsAre(testing::StartsWith("myriad: ")));
  return lines.empty() ? "" : lines.front();
}

TEST(Refusal, ABadFlagOrValueIsNamed) {
  for (const Words& flags : std::vector<Words>{
           {"--bogus"},
           {"--ships", "3000000"},
           {"--ships", "many"},
           {"--seed", "-1"},
           {"--size", "1280"},
           {"--size", "0x0"},
           {"--size", "99999x720"},
           {"--frames", "0"},
           {"--skip", "nan"},
           {"--quality", "ultra"},
           {"--volume", "2"},
           {"--pilot", "robot"},
           {"--yaw", "10"},
           {"--orbit", "moon,1,0,0"},
           {"--orbit", "player,nan,0,0"},
           {"--screenshot", "a.jpg"},
           {"--screenshot", "no/such/folder/a.png"},
       }) {
    EXPECT_THAT(refusal(flags), HasSubstr(flags.front())) << flags.back();
  }
  EXPECT_THAT(refusal({"--hangar", "no_such_ship"}), HasSubstr("no_such_ship"));
}

TEST(Refusal, NoDisplay) { EXPECT_THAT(refusal({"--ships", "20"}), HasSubstr("display")); }

TEST_F(Window, MissingAssetsAreNamed) {
  const fs::path program = desktop.home() / "bin/myriad";
  fs::create_directory(program.parent_path());
  fs::copy_file(get_program_path("myriad"), program);
  EXPECT_THAT(refusal({}, program), HasSubstr("share/myriad/assets"));
}

TEST(Help, ListsTheFlags) {
  const auto [status, lines] = Process({get_program_path("myriad"), "--help"}).finish();
  EXPECT_EQ(status, 0);
  EXPECT_THAT(lines, testing::Contains(HasSubstr("--hangar")));
}

}  // namespace
}  // namespace myriad::app
