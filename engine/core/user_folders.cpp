#include "engine/core/user_folders.hpp"

#include <cstdlib>

namespace myriad {
namespace {

namespace fs = std::filesystem;

struct Layout {
  const char* home_variable;
  const char* config;
  const char* data;
};

#if defined(_WIN32)
constexpr Layout layout{"APPDATA", "myriad", "myriad"};
#elif defined(__APPLE__)
constexpr Layout layout{"HOME", "Library/Application Support/myriad", "Library/Application Support/myriad"};
#else
constexpr Layout layout{"HOME", ".config/myriad", ".local/share/myriad"};
#endif

/// The XDG specification has empty and relative paths ignored.
std::optional<fs::path> folder_in(const char* variable, const char* below) {
  const char* value = std::getenv(variable);
  if (value == nullptr || !fs::path(value).is_absolute()) return std::nullopt;
  return fs::path(value) / below;
}

std::optional<fs::path> user_folder(const char* xdg_variable, const char* below_home) {
  if (auto folder = folder_in(xdg_variable, "myriad")) return folder;
  return folder_in(layout.home_variable, below_home);
}

}  // namespace

std::optional<fs::path> user_config_folder() { return user_folder("XDG_CONFIG_HOME", layout.config); }
std::optional<fs::path> user_data_folder() { return user_folder("XDG_DATA_HOME", layout.data); }

}  // namespace myriad
