#include "game/content/mods.hpp"

#include "engine/core/files.hpp"
#include "engine/core/user_folders.hpp"

namespace myriad::content {

namespace fs = std::filesystem;

Layers with_mods(Layers base, const ModChoice& choice) {
  std::vector<fs::path> mods;
  if (const auto data = user_data_folder(); data && choice.installed) mods = files_in(*data / "mods");
  mods.insert(mods.end(), choice.folders.begin(), choice.folders.end());
  for (const fs::path& mod : mods) {
    std::error_code unreadable;
    std::erase_if(base.folders, [&](const std::string& other) { return fs::equivalent(other, mod, unreadable); });
    base.folders.push_back(mod.string());
  }
  return base;
}

}  // namespace myriad::content
