#include "engine/platform/termination.hpp"

#include <atomic>
#include <csignal>
#include <cstdlib>
#include <utility>

namespace myriad::platform {
namespace {

std::atomic<bool> termination_requested = false;
std::function<void()> pending_save;

void request_termination(int signal) {
  termination_requested = true;
  std::signal(signal, signal == SIGINT ? SIG_DFL : request_termination);
}

void catch_signal(int signal) {
  if (std::signal(signal, request_termination) == SIG_IGN) std::signal(signal, SIG_IGN);
}

void run_pending_save() {
  if (const auto save = std::exchange(pending_save, nullptr)) save();
}

}  // namespace

void catch_termination_signals() {
  catch_signal(SIGTERM);
  catch_signal(SIGINT);
#ifndef _WIN32
  catch_signal(SIGHUP);
  catch_signal(SIGPIPE);
#endif
}

bool is_termination_requested() { return termination_requested; }

ExitGuard::ExitGuard(std::function<void()> save) {
  pending_save = std::move(save);
  std::atexit(run_pending_save);
}

ExitGuard::~ExitGuard() { run_pending_save(); }

}  // namespace myriad::platform
