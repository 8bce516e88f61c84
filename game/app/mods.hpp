#pragma once

#include <memory>
#include <string>
#include <vector>

#include "game/content/content.hpp"
#include "game/content/mods.hpp"

namespace myriad::app {

struct LoadedMods {
  /// The game with every mod that is sound.
  std::shared_ptr<const content::Content> content;
  /// A line for each fault, and for each mod that was left out.
  std::vector<std::string> faults;
  /// Changes when a file of the content or a shader does.
  std::uint64_t fingerprint = 0;
};

/// Reads everything afresh. Throws an Error only if the game's own content is broken.
LoadedMods load_mods(const content::ModChoice& choice);

}  // namespace myriad::app
