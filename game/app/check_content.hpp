#pragma once

#include <string>
#include <vector>

namespace myriad::app {

/// Prints each fault of the mod in `folder`, laid over the game and the mods in `below`, or else what its ships were
/// fitted with. Returns the exit status.
int check_content(const std::string& folder, std::vector<std::string> below);

}  // namespace myriad::app
