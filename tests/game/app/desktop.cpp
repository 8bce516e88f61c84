#include "tests/game/app/desktop.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>

#include "engine/core/error.hpp"
#include "engine/core/files.hpp"
#include "engine/core/text.hpp"
#include "engine/core/timing.hpp"
#include "tests/paths.hpp"

namespace myriad::app {
namespace {

/// Only a hang takes this long, however loaded the machine.
constexpr int patience_ms = 180'000;

Words traced(Words flags) {
  flags.emplace_back("--trace");
  return flags;
}

}  // namespace

Process::Process(const Words& command) {
  std::vector<char*> arguments;
  arguments.reserve(command.size() + 1);
  for (const std::string& word : command) arguments.push_back(const_cast<char*>(word.c_str()));
  arguments.push_back(nullptr);

  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) throw Error("No pipe for {}", command.front());
  id_ = fork();
  if (id_ < 0) throw Error("Cannot start {}", command.front());
  if (id_ == 0) {
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    // A shell ignores these for a job in the background.
    for (const int signal : {SIGINT, SIGHUP}) std::signal(signal, SIG_DFL);
    dup2(ends[1], STDOUT_FILENO);
    dup2(ends[1], STDERR_FILENO);
    execvp(arguments.front(), arguments.data());
    _exit(127);
  }
  close(ends[1]);
  output_ = ends[0];
}

Process::~Process() {
  if (id_ > 0) {
    kill(id_, SIGTERM);
    waitpid(id_, nullptr, 0);
  }
  close(output_);
}

std::optional<std::string> Process::read_line() {
  while (unread_.find('\n') == std::string::npos) {
    pollfd wanted{.fd = output_, .events = POLLIN};
    if (poll(&wanted, 1, patience_ms) != 1) throw Error("A program hangs");
    std::array<char, 4096> chunk{};
    const ssize_t size = read(output_, chunk.data(), chunk.size());
    if (size <= 0) return std::nullopt;
    unread_.append(chunk.data(), size);
  }
  std::string line = unread_.substr(0, unread_.find('\n'));
  unread_.erase(0, line.size() + 1);
  return line;
}

bool Process::has_output() const {
  pollfd wanted{.fd = output_, .events = POLLIN};
  return unread_.find('\n') != std::string::npos || poll(&wanted, 1, 0) == 1;
}

Process::Ending Process::finish() {
  Ending ending;
  while (const auto line = read_line()) ending.lines.push_back(*line);
  int status = 0;
  waitpid(std::exchange(id_, 0), &status, 0);
  ending.status = WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
  return ending;
}

void Process::send_signal(int signal) const { kill(id_, signal); }

Desktop::Desktop()
    : server_({"Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"}) {
  // It prints the number of the display that it took, perhaps after some complaints.
  while (display_.empty() || display_.find_first_not_of("0123456789") != std::string::npos) {
    const auto line = server_.read_line();
    if (!line) throw Error("Xvfb did not start: {}", display_);
    display_ = *line;
  }
}

void Desktop::stop_server() const { server_.send_signal(SIGTERM); }

std::string Desktop::read_settings() const { return read_file(home_ / "myriad/settings.toml"); }

Words Desktop::command(const std::string& program, const Words& arguments) const {
  Words words{"env",
              "DISPLAY=:" + display_,
              "XDG_DATA_HOME=" + home().string(),
              "XDG_CONFIG_HOME=" + home().string(),
              "ALSOFT_DRIVERS=null",
              "ALSOFT_LOGLEVEL=0",
              "LIBGL_ALWAYS_SOFTWARE=1",
              program};
  words.insert(words.end(), arguments.begin(), arguments.end());
  return words;
}

Words Desktop::xdotool(const Words& arguments) const {
  const auto [status, lines] = Process(command("xdotool", arguments)).finish();
  if (status != 0) throw Error("xdotool {} failed: {}", join_strings(arguments, " "), join_strings(lines, " "));
  return lines;
}

Game::Game(const Desktop& desktop, Words flags)
    : desktop_(desktop), process_(desktop.command(get_program_path("myriad"), traced(std::move(flags)))) {
  until("the game has loaded", [](const Json& frame) { return frame["screen"] != "loading"; });
  after_frames(1);
  window_ = desktop_.xdotool({"search", "--name", "^Myriad$"}).at(0);
}

Json Game::parse_frame(const std::string& line) {
  if (line.starts_with('{')) return Json::parse(line);
  // A sanitizer's report runs on for many lines, and a game that lives on ends them with a frame.
  std::string said = line;
  for (auto more = process_.read_line(); more && !more->starts_with('{'); more = process_.read_line())
    said += "\n" + *more;
  throw Error("The game said: {}", said);
}

std::optional<Json> Game::next_frame() {
  for (;;) {
    const bool fresh = !process_.has_output();
    const auto line = process_.read_line();
    if (!line) break;
    if (Json frame = parse_frame(*line); fresh) return frame;
  }
  if (const int status = process_.finish().status; status != 0) throw Error("The game ended with status {}", status);
  return std::nullopt;
}

glm::ivec2 Game::size() const {
  // The lines are WINDOW, X, Y, WIDTH and HEIGHT, each with an equals sign and a number.
  const Words lines = desktop_.xdotool({"getwindowgeometry", "--shell", window_});
  const auto number = [&](std::size_t line) { return std::stoi(lines.at(line).substr(lines[line].find('=') + 1)); };
  return {number(3), number(4)};
}

Json Game::until(const std::string& what, const std::function<bool(const Json&)>& condition) {
  const Stopwatch waiting;
  for (;;) {
    const auto line = process_.read_line();
    if (!line) throw Error("The game ended before {}", what);
    Json frame = parse_frame(*line);
    if (condition(frame)) return frame;
    if (waiting.elapsed_ms() > patience_ms) throw Error("Gave up waiting until {}, at {}", what, *line);
  }
}

Json Game::until_screen(const std::string& screen) {
  return until("the screen is " + screen, [&](const Json& frame) { return frame["screen"] == screen; });
}

Json Game::after_frames(int frames) {
  return until("frames were drawn", [&](const Json& /*frame*/) { return --frames == 0; });
}

Json Game::press_for(const std::string& key, const std::string& screen) {
  desktop_.xdotool({"key", key});
  return until_screen(screen);
}

int Game::quit() {
  press_for("Escape", "pause");
  // The selection wraps round to the last item. In one frame, moves count before the choice.
  desktop_.xdotool({"key", "Up", "Return"});
  const auto [status, lines] = process_.finish();
  for (const std::string& line : lines) parse_frame(line);
  return status;
}

}  // namespace myriad::app
