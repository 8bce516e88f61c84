// Runs a parser in a program of its own, so that a crash or an endless loop on a damaged file ends only that process.
#pragma once

#include <functional>
#include <string>
#include <vector>

namespace myriad {

struct ResourceLimits {
  long cpu_seconds = 20;
  long megabytes = 3000;
};

/// Starts `command`, a program that calls serve_parent_process, and returns the text of its work. Rethrows the work's
/// Error, and throws one that names `file` if the program crashes or exceeds a limit. Safe to call from any thread,
/// whatever the disposition of SIGCHLD. Not available on Windows.
std::string run_in_subprocess(const std::string& file, const std::vector<std::string>& command);

/// Runs `work` within `limits`, sends its result to the caller of run_in_subprocess, and exits.
[[noreturn]] void serve_parent_process(std::function_ref<std::string()> work, const ResourceLimits& limits = {});

}  // namespace myriad
