#pragma once

#include <string>
#include <vector>

#include "engine/core/layers.hpp"

namespace myriad::content {

struct ModChoice {
  /// From the command line.
  std::vector<std::string> folders;
  /// Whether the folders in mods/ of the user's data folder count too.
  bool installed = true;
};

/// Lays the installed mods over `base` in the order of their names, and then the named ones. Each folder counts once.
Layers with_mods(Layers base, const ModChoice& choice);

}  // namespace myriad::content
