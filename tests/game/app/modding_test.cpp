#include <gmock/gmock.h>

#include <format>
#include <regex>
#include <sstream>

#include "engine/core/files.hpp"
#include "tests/game/app/desktop.hpp"
#include "tests/paths.hpp"
#include "tests/plain_ship.hpp"
#include "tests/scratch_folder.hpp"

namespace myriad::app {
namespace {

using testing::Contains;
using testing::HasSubstr;

class Modding : public testing::Test {
 protected:
  /// Runs the game or the simulator in the folder, with no display or sound device.
  Words headless(const Words& command) const {
    Words words{"env",
                "-C",
                folder.path(),
                "-u",
                "DISPLAY",
                "-u",
                "WAYLAND_DISPLAY",
                "ALSOFT_DRIVERS=none",
                "XDG_DATA_HOME=" + folder.path().string(),
                get_program_path(command[0])};
    words.insert(words.end(), command.begin() + 1, command.end());
    return words;
  }

  /// Writes each block of TOML to the path that was last named before it, and returns the commands.
  std::vector<Words> follow_guide(const std::string& model) const {
    folder.write("made.obj", plain_ship());
    std::filesystem::create_directories(folder / "my_mod/models");
    convert_model(folder / "made.obj", folder / "my_mod/models" / model);

    std::istringstream guide(read_file(get_source_path("docs/modding.md")));
    const std::regex named_path("`(my_mod/[^`]*toml)`");
    std::vector<Words> commands;
    std::string path;
    for (std::string line; std::getline(guide, line);) {
      if (std::smatch found; std::regex_search(line, found, named_path)) path = found[1];
      if (!line.starts_with("```")) continue;
      const bool shell = line == "```sh";
      std::string text;
      while (std::getline(guide, line) && line != "```") {
        std::istringstream words(line);
        if (shell)
          commands.emplace_back(std::istream_iterator<std::string>(words), std::istream_iterator<std::string>());
        text += line + '\n';
      }
      if (!shell) folder.write(path, std::regex_replace(text, std::regex("dart.glb"), model));
    }
    return commands;
  }

  ScratchFolder folder;
};

TEST_F(Modding, EveryCommandOfTheGuideWorks) {
  const Desktop desktop;
  const std::vector<Words> commands = follow_guide("dart.glb");
  ASSERT_EQ(commands.size(), 5U);
  for (const Words& command : commands) {
    const bool windowed = command[0] == "myriad" && command[1] != "--check-content";
    Words in_window{"-C", folder.path(), get_program_path("myriad"), "--frames", "2", "--size", "320x200"};
    in_window.insert(in_window.end(), command.begin() + 1, command.end());
    const auto [status, lines] = Process(windowed ? desktop.command("env", in_window) : headless(command)).finish();
    EXPECT_EQ(status, 0) << testing::PrintToString(lines);
    EXPECT_THAT(lines, testing::Not(Contains(HasSubstr("my_mod/"))));
  }
}

TEST_F(Modding, TheAceWinsTheGuidesMissionInTheShipInEachFormat) {
  for (const char* model : {"dart.glb", "dart.gltf", "dart.obj", "dart.fbx"}) {
    const auto [status, lines] = Process(headless(follow_guide(model).back())).finish();
    ASSERT_EQ(status, 0) << lines.at(0);
    const Json report = Json::parse(lines.at(0));
    EXPECT_EQ(report["winner"], "player") << model;
    EXPECT_GT(report["kills_by_weapon"]["needler"], 0) << model;
  }
}

TEST_F(Modding, TheCheckNamesEachFaultOfEveryKindOfContent) {
  const std::vector<std::array<std::string, 3>> files{
      {"rules.toml", "[seat]\nwingmen = 99", ":2: 'wingmen' must be a whole number"},
      {"weapons/w.toml", "based_on = 'flak'\ndammage = 1", ":2: unknown key 'dammage'; the nearest is 'damage'"},
      {"ships/s.toml", "based_on = 'concord_bomber'\narms.gun = 'nothing'", ":2: 'gun' is 'nothing'"},
      {"ships/t.toml", "based_on = 'concord_bomber'\nmodel = '../t.glb'",
       ":2: 'model' cannot be used: '../t.glb' leaves"},
      {"missions/m.toml", "based_on = 'fleet_battle'\nsky = 'nothing'", ":2: 'sky' is 'nothing'"},
      {"skies/k.toml", "based_on = 'ember'\nsun.colour = [1, 2]", ":2: 'colour' must be 3 numbers"},
      {"looks.toml", "\nfleets.concord.cockpit = 'gone.glb'", ":2: 'cockpit' cannot be used: 'gone.glb' is missing"},
      {"effects.toml", std::string(2'000'000, '#'), ": is larger than the limit"},
      {"sounds/mix.toml", "\nvoices = 0", ":2: 'voices' must be"},
      {"sounds/loops/drive.ogg", "not a sound", ": "},
      {"models/missile.glb", "", ": the file is empty"},
      {"ships/u.toml.txt", "", ": is not read under this name"}};
  for (const auto& [file, text, fault] : files) folder.write("mod/" + file, text);
  const auto [status, lines] = Process(headless({"myriad", "--check-content", "mod"})).finish();
  EXPECT_EQ(status, 1);
  for (const auto& [file, text, fault] : files)
    EXPECT_THAT(lines, Contains(HasSubstr(std::format("mod/{}{}", file, fault))));
}

TEST_F(Modding, TheGamesOwnContentPassesTheCheck) {
  const auto [status, lines] = Process(headless({"myriad", "--check-content", data_directory() / "assets"})).finish();
  EXPECT_EQ(status, 0);
  EXPECT_THAT(lines, testing::Not(Contains(HasSubstr("warning"))));
}

TEST_F(Modding, TheGameLeavesOutABrokenModAndKeepsTheOthers) {
  const Desktop desktop;
  folder.write("myriad/mods/a/ships/concord_fighter.toml", "hull = -1");
  folder.write("myriad/mods/b/ships/copy.toml", "based_on = 'concord_fighter'");
  const auto [status, lines] =
      Process(desktop.command("env", {"XDG_DATA_HOME=" + folder.path().string(), get_program_path("myriad"), "--ship",
                                      "copy", "--ships", "20", "--frames", "2", "--size", "320x200"}))
          .finish();
  EXPECT_EQ(status, 0);
  EXPECT_THAT(lines, Contains(HasSubstr("a/ships/concord_fighter.toml:1: 'hull'")));
}

}  // namespace
}  // namespace myriad::app
