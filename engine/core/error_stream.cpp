#include "engine/core/error_stream.hpp"

#include <fcntl.h>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>

#include <format>
#endif

namespace myriad {
namespace {

#ifdef _WIN32
constexpr const char* nowhere = "NUL";
#else
constexpr const char* nowhere = "/dev/null";
#endif

constexpr int error_descriptor = 2;
std::mutex stream_mutex;

}  // namespace

void complain(std::string_view program, std::string_view message) {
  const std::lock_guard turn(stream_mutex);
  const std::string line = std::format("{}: {}\n", program, message);
  // Not std::print, which throws if the stream is closed or its disk is full.
  std::fwrite(line.data(), 1, line.size(), stderr);
}

MutedErrors::MutedErrors() : turn_(stream_mutex), saved_(dup(error_descriptor)) {
  const int sink = open(nowhere, O_WRONLY);
  dup2(sink, error_descriptor);
  close(sink);
}

MutedErrors::~MutedErrors() {
  dup2(saved_, error_descriptor);
  close(saved_);
}

}  // namespace myriad
