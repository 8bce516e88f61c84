#include "game/app/mods.hpp"

#include <format>
#include <ranges>
#include <set>
#include <span>

#include "engine/core/files.hpp"
#include "engine/core/random.hpp"
#include "game/app/inspection.hpp"
#include "game/content/layout.hpp"

namespace myriad::app {
namespace {

/// From each file's path, size and modification time. The order in which the directory lists them does not matter.
std::uint64_t compute_fingerprint(const std::filesystem::path& directory) {
  namespace fs = std::filesystem;
  std::uint64_t fingerprint = 0;
  std::error_code error;
  fs::recursive_directory_iterator entry(directory, fs::directory_options::skip_permission_denied, error);
  for (std::size_t count = 0; entry != fs::end(entry) && count < 2 * content::max_mod_files;
       entry.increment(error), ++count) {
    if (entry->path().filename().string().starts_with('.')) {
      entry.disable_recursion_pending();
    } else if (entry->is_regular_file(error)) {
      const auto time = static_cast<std::uint64_t>(entry->last_write_time(error).time_since_epoch().count());
      fingerprint += Random(hash_value(entry->path()), entry->file_size(error), time).bits();
    }
  }
  return fingerprint;
}

/// Divides two or more `mods` into consecutive groups: each mod whose file is named in `errors` alone, and the runs
/// between those. An error's cause may lie in another mod than its file, so with none named the result is two halves.
std::vector<std::span<const std::string>> divide_mods(std::span<const std::string> mods, const Faults& errors) {
  const Layers layers{.folders = {mods.begin(), mods.end()}};
  std::set<std::string> named_mods;
  for (const std::string& line : errors.lines()) named_mods.insert(layer_of(layers, line));
  const auto are_unnamed = [&](const std::string& a, const std::string& b) {
    return !named_mods.contains(a) && !named_mods.contains(b);
  };
  auto groups = mods | std::views::chunk_by(are_unnamed) | std::ranges::to<std::vector<std::span<const std::string>>>();
  if (groups.size() == 1) groups = {mods.first(mods.size() / 2), mods.subspan(mods.size() / 2)};
  return groups;
}

class ModLoader {
 public:
  /// Reading the content costs about the same for one mod as for many. So `mods` are read together, and only a group
  /// that has an error is divided to find the mod that causes it.
  void add_mods(std::span<const std::string> mods) {
    Layers layers = accepted_;
    layers.folders.append_range(mods);
    const Inspection inspection = inspect_layers(layers, accepted_.folders.size(), shelf_);
    if (inspection.faults.empty()) {
      accepted_ = layers;
      loaded_.content = inspection.content;
    } else if (mods.size() > 1) {
      for (const auto group : divide_mods(mods, inspection.faults)) add_mods(group);
      return;
    } else {
      loaded_.faults.push_back(std::format("The mod {} was left out:", mods.front()));
      loaded_.faults.append_range(inspection.faults.lines());
    }
    loaded_.faults.append_range(inspection.strays.lines());
    loaded_.faults.append_range(inspection.warnings.lines());
  }

  LoadedMods finish() && {
    if (!loaded_.content) {
      loaded_.content = or_raise([&](Faults& faults) { return content::read_content(accepted_, faults, shelf_); });
    }
    return std::move(loaded_);
  }

 private:
  Layers accepted_ = content::base_layers();
  content::ModelShelf shelf_{accepted_.folders.front()};
  LoadedMods loaded_;
};

}  // namespace

LoadedMods load_mods(const content::ModChoice& choice) {
  const std::vector<std::string> mods = content::with_mods({}, choice).folders;
  // Before the files are read, so that a change made meanwhile counts at the next reload.
  std::uint64_t fingerprint =
      compute_fingerprint(data_directory() / "assets") + compute_fingerprint(data_directory() / "shaders");
  for (const std::string& mod : mods) fingerprint += compute_fingerprint(mod);

  ModLoader loader;
  if (!mods.empty()) loader.add_mods(mods);
  LoadedMods loaded = std::move(loader).finish();
  loaded.fingerprint = fingerprint;
  return loaded;
}

}  // namespace myriad::app
