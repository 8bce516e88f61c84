// The standard library cannot sync a file, so this is written once for each family of systems.
#include "engine/core/replace_file.hpp"

#include <cerrno>
#include <memory>
#include <system_error>

#ifdef _WIN32
#include <windows.h>
#else
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace myriad {
namespace {

namespace fs = std::filesystem;

/// Whatever has not been renamed by the end of the scope is removed.
struct Temporary {
  explicit Temporary(fs::path beside) : path(std::move(beside += ".tmp")) {}
  Temporary(const Temporary&) = delete;
  Temporary& operator=(const Temporary&) = delete;
  ~Temporary() {
    std::error_code renamed;
    fs::remove(path, renamed);
  }

  fs::path path;
};

}  // namespace

#ifdef _WIN32

namespace {

void check(bool done) {
  if (!done) throw std::system_error(static_cast<int>(GetLastError()), std::system_category());
}

}  // namespace

DirectoryLock::DirectoryLock(const fs::path& /*directory*/) {}
DirectoryLock::~DirectoryLock() = default;

void replace_file(const fs::path& path, std::string_view text) {
  const Temporary temporary(path);
  const HANDLE file = CreateFileW(temporary.path.c_str(), GENERIC_WRITE, 0, nullptr, CREATE_ALWAYS, 0, nullptr);
  check(file != INVALID_HANDLE_VALUE);
  {
    const std::unique_ptr<void, decltype(&CloseHandle)> closer(file, CloseHandle);
    DWORD written = 0;
    check(WriteFile(file, text.data(), static_cast<DWORD>(text.size()), &written, nullptr) && FlushFileBuffers(file));
  }
  check(MoveFileExW(temporary.path.c_str(), path.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH));
}

#else

namespace {

void check(bool done) {
  if (!done) throw std::system_error(errno, std::generic_category());
}

struct Descriptor {
  Descriptor(const fs::path& path, int flags) : number(open(path.c_str(), flags | O_CLOEXEC, 0666)) {
    check(number >= 0);
  }
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() { close(number); }

  int number;
};

}  // namespace

DirectoryLock::DirectoryLock(const fs::path& directory) : descriptor_(open(directory.c_str(), O_RDONLY | O_CLOEXEC)) {
  while (flock(descriptor_, LOCK_EX) != 0 && errno == EINTR) {
  }
}

DirectoryLock::~DirectoryLock() { close(descriptor_); }

void replace_file(const fs::path& path, std::string_view text) {
  const Descriptor folder(fs::absolute(path).parent_path(), O_RDONLY);

  const Temporary temporary(path);
  const Descriptor file(temporary.path, O_WRONLY | O_CREAT | O_TRUNC);
  if (struct stat old{}; stat(path.c_str(), &old) == 0) fchmod(file.number, old.st_mode);
  while (!text.empty()) {
    const ssize_t written = write(file.number, text.data(), text.size());
    check(written >= 0 || errno == EINTR);
    if (written > 0) text.remove_prefix(static_cast<std::size_t>(written));
  }
  check(fsync(file.number) == 0);
  fs::rename(temporary.path, path);
  // Not every file system syncs directories.
  fsync(folder.number);
}

#endif

}  // namespace myriad
