// Random keys, clicks, resizes and losses of focus in the real window. tools/monkey runs it for longer.
// The seed fixes what is sent, but not the tick at which it arrives.
#include <gmock/gmock.h>

#include <cstdlib>
#include <format>
#include <map>
#include <print>
#include <regex>

#include "engine/core/error.hpp"
#include "engine/core/files.hpp"
#include "engine/core/random.hpp"
#include "engine/core/text.hpp"
#include "tests/game/app/desktop.hpp"
#include "tests/paths.hpp"

namespace myriad::app {
namespace {

/// Those that lead on come several times, so that it gets somewhere.
const Words menu_keys{"Return", "Return", "Return", "Escape", "Up", "Down", "Down",
                      "Down",   "Left",   "Right",  "Right",  "e",  "q"};
const Words other_keys{"w",   "a",      "s",         "d",     "space",  "Shift_L", "x",  "t",   "r",  "g", "f",
                       "c",   "v",      "h",         "l",     "period", "0",       "1",  "2",   "3",  "9", "Tab",
                       "Tab", "Delete", "BackSpace", "Prior", "F3",     "F4",      "F5", "F11", "F12"};

int from_environment(const char* variable, int otherwise) {
  const char* value = std::getenv(variable);
  return value != nullptr ? std::stoi(value) : otherwise;
}

/// From --help, so that a new screen is visited without a change here.
Words screen_names() {
  const std::string help = join_strings(Process({get_program_path("myriad"), "--help"}).finish().lines, " ");
  std::smatch list;
  if (!std::regex_search(help, list, std::regex(R"(--screen TEXT:\{([^}]*))"))) throw Error("--help lists no screens");
  const std::string names = list[1];
  const std::regex comma(",");
  return {std::sregex_token_iterator(names.begin(), names.end(), comma, -1), {}};
}

class Monkey : public testing::Test {
 protected:
  std::string any_of(const Words& words) { return words[random.below(words.size())]; }
  std::string number(std::uint32_t least, std::uint32_t most) {
    return std::to_string(least + random.below(most - least + 1));
  }

  /// A few ways in for the short run. For a long one, every screen, then every mission, in turn.
  std::vector<Words> starts(bool all) const {
    if (!all) return {{"--screen", "settings"}, {"--screen", "campaign"}, {"--ships", "40"}, {"--hangar"}};
    std::vector<Words> ways{{"--hangar"}};
    for (const std::string& screen : screen_names()) {
      ways.push_back({"--screen", screen});
      if (screen != "upgrade") ways.back().insert(ways.back().end(), {"--ships", "40"});
    }
    for (const std::filesystem::path& mission : files_in(data_directory() / "assets/missions")) {
      ways.push_back({"--mission", mission.stem()});
    }
    return ways;
  }

  /// One call of xdotool.
  Words prank(const std::string& window) {
    const auto point = [&] { return Words{"mousemove", "--window", window, number(0, size.x), number(0, size.y)}; };
    const auto then = [](Words first, const Words& second) {
      first.insert(first.end(), second.begin(), second.end());
      return first;
    };
    const std::uint32_t lot = random.below(100);
    if (lot < 42) return {"key", any_of(menu_keys)};
    if (lot < 56) return {"key", any_of(other_keys)};
    if (lot < 62) return {"key", "--delay", "0", any_of(menu_keys), any_of(other_keys), any_of(menu_keys)};
    if (lot < 66) return {"keyup", std::exchange(held_key, any_of(other_keys)), "keydown", held_key};
    if (lot < 82) return then(point(), {"click", "1"});
    if (lot < 87) return then(point(), {"click", number(2, 5)});
    if (lot < 91) return then({"mousedown", any_of({"1", "3"})}, point());
    if (lot < 95) return then(point(), {"mouseup", "1", "mouseup", "3"});
    if (lot < 97) return {"windowunmap", "--sync", window, "windowmap", "--sync", window, "windowfocus", window};
    size = random.below(4) == 0 ? glm::uvec2{1 + random.below(60), 1 + random.below(60)}
                                : glm::uvec2{200 + random.below(600), 150 + random.below(350)};
    return {"windowsize", window, std::to_string(size.x), std::to_string(size.y)};
  }

  void play(Words flags, int steps) {
    size = {480, 270};
    flags.insert(flags.end(), {"--size", "480x270", "--quality", "low"});
    history = {std::format("myriad {}", join_strings(flags, " "))};
    Game game(desktop, flags);
    for (int step = 0; step < steps; ++step) {
      const Words words = prank(game.window());
      history.push_back(std::format("xdotool {}", join_strings(words, " ")));
      // It fails if the game has just quit.
      Process(desktop.command("xdotool", words)).finish();
      const auto frame = game.next_frame();
      if (!frame) break;
      ++frames_on[(*frame)["screen"]];
    }
  }

  Desktop desktop;
  Random random{static_cast<std::uint64_t>(from_environment("MONKEY_SEED", 1))};
  glm::uvec2 size{0};
  std::string held_key = "w";
  Words history;
  std::map<std::string, int> frames_on;
};

TEST_F(Monkey, BreaksNothing) {
  const int launches = from_environment("MONKEY_LAUNCHES", 0);
  const std::vector<Words> ways = starts(launches > 0);
  const std::size_t first = launches > 0 ? random.below(ways.size()) : 0;
  for (std::size_t launch = 0; launch < (launches > 0 ? launches : ways.size()); ++launch) {
    // Most launches start from what the last one stored.
    if (launch % 3 == 0) desktop.write_settings("version = 1\n");
    try {
      play(ways[(first + launch) % ways.size()], launches > 0 ? 200 : 50);
    } catch (const Error& error) {
      ADD_FAILURE() << std::format("{}\n{}", join_strings(history, "\n"), error.what());
    }
    desktop.xdotool({"keyup", held_key, "mouseup", "1", "mouseup", "3"});
  }
  for (const auto& [screen, frames] : frames_on) std::println("{}: {} steps", screen, frames);
  EXPECT_GE(frames_on.size(), std::min<std::size_t>(launches > 0 ? launches : 3, 3));
}

}  // namespace
}  // namespace myriad::app
