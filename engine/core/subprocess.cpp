#include "engine/core/subprocess.hpp"

#ifndef _WIN32

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <format>
#include <system_error>

#include "engine/core/error.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): only glibc declares it in a header.

namespace myriad {
namespace {

/// The child writes its text and then one Status byte to this descriptor. Its exit status is not used, since the
/// kernel discards that when the parent ignores SIGCHLD. No Status is a byte of UTF-8.
constexpr int result_descriptor = 3;
enum class Status : unsigned char { returned = 0xfd, threw, over_limit };

constexpr long checks_per_second = 10;
/// The wall-clock limit catches a deadlock, and allows for a busy machine.
constexpr long clock_seconds_per_cpu_second = 10;
#ifdef __APPLE__
constexpr long memory_units_per_megabyte = 1L << 20U;
#else
constexpr long memory_units_per_megabyte = 1L << 10U;
#endif

/// For the child's signal handler, which must not allocate.
struct Watchdog {
  long cpu_seconds;
  long max_resident_memory;
  long remaining_check_count;
  std::string timeout_message;
  std::string memory_message;
} watchdog;

rusage get_resource_usage() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return usage;
}

void write_result(std::string_view bytes) {
  for (ssize_t count = 0; !bytes.empty() && (count = write(result_descriptor, bytes.data(), bytes.size())) > 0;) {
    bytes.remove_prefix(static_cast<std::size_t>(count));
  }
}

[[noreturn]] void exit_with_result(std::string_view text, Status status) {
  std::signal(SIGALRM, SIG_IGN);
  const auto status_byte = static_cast<char>(status);
  write_result(text);
  write_result({&status_byte, 1});
  _exit(0);
}

void check_limits(int /*signal*/) {
  const rusage usage = get_resource_usage();
  if (usage.ru_maxrss > watchdog.max_resident_memory) exit_with_result(watchdog.memory_message, Status::over_limit);
  if (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec >= watchdog.cpu_seconds || --watchdog.remaining_check_count == 0) {
    exit_with_result(watchdog.timeout_message, Status::over_limit);
  }
}

std::string read_to_end(int input) {
  std::string text;
  std::array<char, 4096> block{};
  for (ssize_t count = 0; (count = read(input, block.data(), block.size())) != 0;) {
    if (count > 0) text.append(block.data(), static_cast<std::size_t>(count));
    if (count < 0 && errno != EINTR) break;
  }
  return text;
}

/// Returns 0, or an errno value.
int spawn_process(std::vector<std::string> command, int output, pid_t& child) {
  std::vector<char*> arguments;
  arguments.reserve(command.size() + 1);
  for (std::string& argument : command) arguments.push_back(argument.data());
  arguments.push_back(nullptr);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, output, result_descriptor);
  for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) {
    posix_spawn_file_actions_addopen(&actions, stream, "/dev/null", O_WRONLY, 0);
  }
  const int error = posix_spawn(&child, arguments.front(), &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  return error;
}

}  // namespace

std::string run_in_subprocess(const std::string& file, const std::vector<std::string>& command) {
  std::array<int, 2> ends{-1, -1};
  pid_t child = 0;
  const int error = pipe2(ends.data(), O_CLOEXEC) == 0 ? spawn_process(command, ends[1], child) : errno;
  close(ends[1]);
  std::string text = error == 0 ? read_to_end(ends[0]) : "";
  close(ends[0]);
  if (error != 0) {
    throw Error("{}: cannot start {} to read it: {}", file, command.front(), std::generic_category().message(error));
  }
  while (waitpid(child, nullptr, 0) < 0 && errno == EINTR) {
  }

  const auto ends_with_status = [&](Status status) { return text.ends_with(static_cast<char>(status)); };
  const std::string_view payload = std::string_view(text).substr(0, text.size() - 1);
  if (ends_with_status(Status::returned)) return std::string(payload);
  if (ends_with_status(Status::threw)) throw Error("{}", payload);
  if (ends_with_status(Status::over_limit)) throw Error("{}: reading it takes over the limit of {}", file, payload);
  throw Error("{}: is so damaged that its reader crashed", file);
}

void serve_parent_process(std::function_ref<std::string()> work, const ResourceLimits& limits) {
  watchdog = {limits.cpu_seconds, get_resource_usage().ru_maxrss + limits.megabytes * memory_units_per_megabyte,
              limits.cpu_seconds * clock_seconds_per_cpu_second * checks_per_second,
              std::format("{} s", limits.cpu_seconds), std::format("{} MB of memory", limits.megabytes)};
  std::signal(SIGALRM, check_limits);
  sigset_t no_signals;
  sigemptyset(&no_signals);
  sigprocmask(SIG_SETMASK, &no_signals, nullptr);
  const timeval period{0, 1'000'000 / checks_per_second};
  const itimerval timer{period, period};
  setitimer(ITIMER_REAL, &timer, nullptr);
  const rlimit no_core_dump{};
  setrlimit(RLIMIT_CORE, &no_core_dump);

  try {
    exit_with_result(work(), Status::returned);
  } catch (const std::exception& error) {
    exit_with_result(error.what(), Status::threw);
  }
}

}  // namespace myriad

#endif
