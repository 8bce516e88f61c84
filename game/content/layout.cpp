#include "game/content/layout.hpp"

#include <algorithm>
#include <array>
#include <format>
#include <map>
#include <set>

#include "engine/core/error.hpp"
#include "engine/core/files.hpp"
#include "engine/core/nearest.hpp"
#include "engine/core/text.hpp"
#include "game/content/model_shelf.hpp"

namespace myriad::content {
namespace {

namespace fs = std::filesystem;

constexpr std::array<std::string_view, 4> lone_files{"rules.toml", "looks.toml", "effects.toml", "sounds/mix.toml"};
constexpr std::array<std::string_view, 4> toml_folders{"ships", "weapons", "skies", "missions"};
constexpr std::array<std::string_view, 6> sound_extensions{".ogg", ".wav", ".flac", ".mp3", ".opus", ".aiff"};
/// What a TOML file ends up with by mistake.
constexpr std::array<std::string_view, 9> text_extensions{"",     ".txt", ".tml",  ".tom", ".tmol",
                                                          ".ini", ".cfg", ".yaml", ".json"};

bool is_among(std::string_view name, std::span<const std::string_view> names) {
  return std::ranges::contains(names, name);
}

/// In lower case, up to the first dot.
std::string bare_name(const fs::path& file) {
  const std::string name = lower_case(file.filename().string());
  return name.substr(0, name.find('.'));
}

bool is_read(const fs::path& file) {
  return is_among(file.generic_string(), lone_files) ||
         (file.extension() == ".toml" && is_among(file.parent_path().generic_string(), toml_folders));
}

/// Where a file that is not read would be, if it looks like content. Empty if it does not.
std::string place_for(const fs::path& file) {
  const std::string name = bare_name(file);
  const std::string extension = lower_case(file.extension().string());
  const bool toml = extension == ".toml" || lower_case(file.stem().string()).ends_with(".toml");
  if (extension.ends_with('~') || extension == ".bak" || name == "readme") return "";
  if (!toml && !is_among(extension, text_extensions)) return "";
  for (const std::string_view lone : lone_files) {
    if (name == bare_name(lone) ||
        (toml && name.size() > 3 && !file.has_parent_path() && is_slip_for(name, bare_name(lone))))
      return std::string(lone);
  }
  for (const fs::path& folder : file.parent_path()) {
    const std::string_view meant = toml_folders[nearest(folder.string(), toml_folders)];
    if (is_slip_for(folder.string(), meant) || folder == "sky") return std::format("{}/{}.toml", meant, name);
  }
  return toml ? std::format("{}.toml in one of: {}", name, join_strings(toml_folders, ", ")) : "";
}

/// Lists the files of a mod, without following links to directories.
class FileLister {
 public:
  explicit FileLister(fs::path root) : root_(std::move(root)) { add_directory(""); }

  /// Relative to the root.
  std::vector<fs::path> files;

 private:
  void add_directory(const fs::path& directory) {
    for (const fs::path& entry : files_in(root_ / directory)) {
      if (entry.filename() == "__MACOSX") continue;
      std::error_code unreadable;
      const bool is_directory = fs::is_directory(fs::symlink_status(entry, unreadable));
      if ((is_directory ? directory_count_++ : files.size()) == max_mod_files) {
        throw Error("{}: holds over the limit of {} {}", root_.string(), max_mod_files,
                    is_directory ? "directories" : "files");
      }
      is_directory ? add_directory(directory / entry.filename()) : files.push_back(directory / entry.filename());
    }
  }

  fs::path root_;
  std::size_t directory_count_ = 0;
};

/// Windows and macOS would take two such names for one.
void check_cases(const Layers& layers, Faults& faults) {
  for (const std::string_view folder : toml_folders) {
    std::map<std::string, std::string> first_by_lower;
    for (const std::string& name : toml_names(layers, folder)) {
      const auto [first, is_new] = first_by_lower.emplace(lower_case(name), name);
      if (is_new) continue;
      faults.add(std::format("{}: differs only in case from {}/{}.toml, and does not override it",
                             find_file(layers, name + ".toml", folder), folder, first->second));
    }
  }
}

/// The models and sounds that content names.
struct UsedAssets {
  std::set<fs::path> paths;
  /// From a bare name to a path relative to its layer.
  std::map<std::string, std::string> by_bare_name;
};

void check_layer(const fs::path& folder, const UsedAssets& used, Faults& faults,
                 std::vector<std::string>& warnings) try {
  if (!fs::is_directory(folder)) throw Error("{}: is not a folder. If it is an archive, unpack it", folder.string());
  bool has_content = false;
  for (const fs::path& file : FileLister(folder).files) {
    const fs::path path = folder / file;
    const std::string extension = lower_case(file.extension().string());
    std::error_code unreadable;
    if (is_read(file) || used.paths.contains(path)) {
      has_content = true;
    } else if (is_among(extension, model_extensions) || is_among(extension, sound_extensions)) {
      has_content = has_content || *file.begin() == "models" || *file.begin() == "sounds";
      const auto similar = used.by_bare_name.find(bare_name(file));
      warnings.push_back(std::format("{}: warning: nothing names this file{}", path.string(),
                                     similar != used.by_bare_name.end() ? "; the game reads " + similar->second : ""));
    } else if (const std::string place = place_for(file); !place.empty() && !fs::is_directory(path, unreadable)) {
      faults.add(std::format("{}: is not read under this name; it should be {}", path.string(), place));
    }
  }
  if (!has_content) faults.add(std::format("{}: holds nothing that the game reads", folder.string()));
} catch (const std::runtime_error& error) {
  faults.add(error.what());
}

}  // namespace

std::vector<std::string> check_layout(const Layers& layers, std::size_t first_layer,
                                      const std::vector<std::string>& used, Faults& faults) {
  UsedAssets assets{{used.begin(), used.end()}};
  for (const std::string& path : used) {
    assets.by_bare_name[bare_name(path)] = fs::path(path).lexically_relative(layer_of(layers, path)).generic_string();
  }
  std::vector<std::string> warnings;
  for (const std::string& layer : std::span(layers.folders).subspan(first_layer))
    check_layer(layer, assets, faults, warnings);
  faults.attempt([&] { check_cases(layers, faults); });
  return warnings;
}

}  // namespace myriad::content
