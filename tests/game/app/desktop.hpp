// Runs the real game on a private X server, and plays it through xdotool.
#pragma once

#include <sys/types.h>

#include <filesystem>
#include <functional>
#include <glm/vec2.hpp>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <vector>

#include "tests/scratch_folder.hpp"

namespace myriad::app {

using Json = nlohmann::json;
using Words = std::vector<std::string>;

/// A child whose output and errors come down one pipe. It never outlives the test.
class Process {
 public:
  explicit Process(const Words& command);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  /// Nothing once the child has closed its output. Throws if it says nothing for minutes.
  std::optional<std::string> read_line();
  /// Whether read_line has something to return without waiting.
  bool has_output() const;

  struct Ending {
    /// Negative if a signal ended it.
    int status = 0;
    Words lines;
  };
  Ending finish();
  void send_signal(int signal) const;

 private:
  pid_t id_ = 0;
  int output_ = -1;
  std::string unread_;
};

/// An X server and a home folder of the test's own.
class Desktop {
 public:
  Desktop();

  /// The command that runs `program` here.
  Words command(const std::string& program, const Words& arguments) const;
  /// As logging out does.
  void stop_server() const;
  /// Returns what it printed. Throws if it fails.
  Words xdotool(const Words& arguments) const;

  const std::filesystem::path& home() const { return home_.path(); }
  /// Replaces the settings file.
  void write_settings(std::string_view text) const { home_.write("myriad/settings.toml", text); }
  std::string read_settings() const;

 private:
  Process server_;
  std::string display_;
  ScratchFolder home_;
};

/// The game in its window, seen through --trace. Any other output, such as a GL error, throws.
class Game {
 public:
  /// Returns once a frame has been drawn.
  Game(const Desktop& desktop, Words flags);

  /// Returns the first frame from now on that satisfies `condition`. Throws with `what` if none does for minutes.
  Json until(const std::string& what, const std::function<bool(const Json&)>& condition);
  Json until_screen(const std::string& screen);
  Json after_frames(int frames);
  /// Skips the frames that are over, and waits for one more. Nothing if the game has quit, and throws if it failed.
  std::optional<Json> next_frame();

  /// Presses a key and waits for the screen that it leads to.
  Json press_for(const std::string& key, const std::string& screen);
  /// Through the pause menu. Returns the exit status.
  int quit();

  Process& get_process() { return process_; }
  const std::string& window() const { return window_; }
  glm::ivec2 size() const;

 private:
  /// Throws with all that the game says, unless the line is a frame.
  Json parse_frame(const std::string& line);

  const Desktop& desktop_;
  Process process_;
  std::string window_;
};

}  // namespace myriad::app
