#include "game/settings/gamepad_file.hpp"

#include <cstdlib>
#include <system_error>

#include "engine/core/error.hpp"
#include "engine/core/files.hpp"
#include "engine/core/replace_file.hpp"

namespace myriad::settings {
namespace {

constexpr std::string_view mappings_file_name = "gamecontrollerdb.txt";
constexpr std::uintmax_t max_mappings_file_bytes = 16 << 20;

/// Empty if the file is missing.
std::string read_mappings_file(const std::filesystem::path& file) {
  std::error_code error;
  if (!std::filesystem::exists(file, error) && !error) return "";
  if (std::filesystem::file_size(file, error) > max_mappings_file_bytes) {
    throw error ? Error("{}: {}", file.string(), error.message())
                : Error("{}: is larger than the limit of {} bytes", file.string(), max_mappings_file_bytes);
  }
  std::string text = read_file(file);
  if (text.contains('\0')) throw Error("{}: is not text in UTF-8", file.string());
  return text;
}

}  // namespace

std::vector<input::GamepadMapping> load_gamepad_mappings(const std::optional<std::filesystem::path>& config_directory,
                                                         Faults& errors) {
  std::vector<input::GamepadMapping> mappings;
  const auto add_file = [&](const std::filesystem::path& directory) {
    const std::filesystem::path file = directory / mappings_file_name;
    errors.attempt(
        [&] { mappings.append_range(input::parse_mappings(read_mappings_file(file), file.string(), errors)); });
  };
  add_file(data_directory());
  constexpr const char* variable = "SDL_GAMECONTROLLERCONFIG";
  if (const char* text = std::getenv(variable)) mappings.append_range(input::parse_mappings(text, variable, errors));
  if (config_directory) add_file(*config_directory);
  return mappings;
}

void save_gamepad_mapping(const std::optional<std::filesystem::path>& config_directory,
                          const input::GamepadMapping& mapping) {
  if (!config_directory) throw Error("there is no home directory");
  const std::filesystem::path file = *config_directory / mappings_file_name;
  try {
    std::filesystem::create_directories(*config_directory);
    const DirectoryLock lock(*config_directory);
    std::string text = read_mappings_file(file);
    if (!text.empty() && !text.ends_with('\n')) text += '\n';
    replace_file(std::filesystem::weakly_canonical(file), text + format_mapping(mapping) + '\n');
  } catch (const std::system_error& error) {
    throw Error("{}: {}", file.string(), error.code().message());
  }
}

}  // namespace myriad::settings
