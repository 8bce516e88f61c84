#include "engine/core/files.hpp"

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <sstream>
#include <system_error>

#include "engine/core/error.hpp"

#if defined(_WIN32)
#include <windows.h>
#elif defined(__APPLE__)
#include <mach-o/dyld.h>
#endif

namespace myriad {
namespace {

namespace fs = std::filesystem;

fs::path program_path() {
#if defined(_WIN32)
  std::wstring path(UNICODE_STRING_MAX_CHARS, 0);
  path.resize(GetModuleFileNameW(nullptr, path.data(), UNICODE_STRING_MAX_CHARS));
  return path;
#elif defined(__APPLE__)
  std::uint32_t size = 0;
  _NSGetExecutablePath(nullptr, &size);
  std::string path(size, 0);
  _NSGetExecutablePath(path.data(), &size);
  return path.c_str();
#else
  return "/proc/self/exe";
#endif
}

}  // namespace

fs::path get_install_prefix() {
  // /proc/self/exe stops resolving once an upgrade has replaced the running program.
  static const fs::path prefix = fs::canonical(program_path()).parent_path().parent_path();
  return prefix;
}

fs::path data_directory() { return get_install_prefix() / "share" / "myriad"; }

std::string read_file(const std::filesystem::path& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) throw Error("{}: {}", path.string(), std::generic_category().message(errno));
  if (std::filesystem::is_directory(path)) throw Error("{}: is a folder, not a file", path.string());
  std::ostringstream contents;
  contents << file.rdbuf();
  return std::move(contents).str();
}

std::vector<fs::path> files_in(const fs::path& folder) {
  std::vector<fs::path> files;
  std::error_code no_folder;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, no_folder)) {
    if (!entry.path().filename().string().starts_with('.')) files.push_back(entry.path());
  }
  std::ranges::sort(files);
  return files;
}

fs::path portable_path(std::string_view text) {
  std::string slashed(text);
  std::ranges::replace(slashed, '\\', '/');
  return fs::path(slashed).lexically_normal();
}

bool leads_out(const fs::path& path) {
  return !path.empty() && (path.has_root_path() || *path.begin() == ".." || path.begin()->string().ends_with(':'));
}

void check_inside(const fs::path& folder, const fs::path& file) {
  std::error_code failure;
  const fs::path real = fs::canonical(file, failure);
  if (failure) throw Error("{} cannot be opened: {}", file.string(), failure.message());
  if (leads_out(real.lexically_relative(fs::canonical(folder)))) {
    throw Error("{} leaves the mod's folder, for {}", file.string(), real.string());
  }
  if (!fs::is_regular_file(real)) throw Error("{} is not a plain file", file.string());
}

}  // namespace myriad
