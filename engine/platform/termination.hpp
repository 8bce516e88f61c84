// The ways in which the system ends a program without closing its window.
#pragma once

#include <functional>

namespace myriad::platform {

/// From now on SIGTERM, SIGINT, SIGHUP and SIGPIPE only set a flag, unless they are being ignored. A second SIGINT
/// still ends the process at once.
void catch_termination_signals();
bool is_termination_requested();

/// Calls `save` once: when this is destroyed, or if std::exit is called first, as Xlib does when the X server goes.
/// `save` must not use the window. One exists at a time.
class ExitGuard {
 public:
  explicit ExitGuard(std::function<void()> save);
  ExitGuard(const ExitGuard&) = delete;
  ExitGuard& operator=(const ExitGuard&) = delete;
  ~ExitGuard();
};

}  // namespace myriad::platform
