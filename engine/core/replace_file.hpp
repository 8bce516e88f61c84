#pragma once

#include <filesystem>
#include <string_view>

namespace myriad {

/// Excludes other holders of the same directory's lock, in this process or another. It has no effect if the directory
/// is missing, on a file system without locks, or on Windows.
class DirectoryLock {
 public:
  explicit DirectoryLock(const std::filesystem::path& directory);
  DirectoryLock(const DirectoryLock&) = delete;
  DirectoryLock& operator=(const DirectoryLock&) = delete;
  ~DirectoryLock();

 private:
  int descriptor_ = -1;
};

/// Writes and syncs a temporary file beside `path`, and renames it over `path`. Whenever the program or the power
/// stops, the file is the whole of the old text or of the new. Throws a std::system_error, with the old text in place.
/// Writers of one path share the temporary file, and so must hold a DirectoryLock.
void replace_file(const std::filesystem::path& path, std::string_view text);

}  // namespace myriad
