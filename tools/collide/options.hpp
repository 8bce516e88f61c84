#pragma once

#include <optional>
#include <string>

namespace myriad::collide {

struct Options {
  std::string scene_file;
  /// Without it, `steps` are timed.
  std::optional<int> pairs_at;
  int steps = 1;
  int threads = 0;
  float cell_size = 0;
  std::string instruction_set;
};

/// Nothing if the user asked for help.
std::optional<Options> parse_options(int argc, const char* const* argv);

}  // namespace myriad::collide
