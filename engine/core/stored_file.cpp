#include "engine/core/stored_file.hpp"

#include <algorithm>
#include <format>
#include <fstream>
#include <system_error>
#include <utility>

#include "engine/core/error.hpp"
#include "engine/core/files.hpp"
#include "engine/core/replace_file.hpp"

namespace myriad {
namespace {

namespace fs = std::filesystem;

/// Where a link leads, even if nothing is there yet. People link these files into a synced folder.
fs::path behind_links(fs::path path) {
  constexpr int most_links = 40;
  for (int links = 0; fs::is_symlink(path); ++links) {
    if (links == most_links) throw std::system_error(std::make_error_code(std::errc::too_many_symbolic_link_levels));
    path = path.parent_path() / fs::read_symlink(path);
  }
  return path;
}

fs::path move_aside(const fs::path& file) {
  for (int copy = 1;; ++copy) {
    fs::path aside = file;
    aside += std::format(".damaged-{}", copy);
    if (fs::exists(fs::symlink_status(aside))) continue;
    fs::rename(file, aside);
    return aside;
  }
}

void store(const fs::path& file, std::string_view text) {
  if (fs::exists(file) && (fs::status(file).permissions() & fs::perms::owner_write) == fs::perms::none) {
    throw std::system_error(std::make_error_code(std::errc::permission_denied));
  }
  fs::create_directories(file.parent_path());
  replace_file(behind_links(file), text);
}

}  // namespace

StoredFile::StoredFile(const std::optional<fs::path>& folder, std::string name, Inspector inspect)
    : name_(std::move(name)),
      path_(folder ? *folder / name_ : ""),
      backup_(folder ? *folder / (name_ + ".bak") : ""),
      inspect_(std::move(inspect)) {}

StoredFile::State StoredFile::examine(const fs::path& file) try {
  if (!fs::exists(file)) return State::missing;
  if (!fs::is_regular_file(file) || !std::ifstream(file)) {
    tell(std::format("{} cannot be read, so it is left alone and not saved to.", file.string()));
    return State::untouchable;
  }
  try {
    if (inspect_(file) == Format::known) return State::sound;
  } catch (const Error& damage) {
    tell(std::format("A saved file is damaged: {}", damage.what()));
    tell(std::format("It is kept as {}.", move_aside(behind_links(file)).filename().string()));
    return State::set_aside;
  }
  tell(std::format("{} is from a newer version of the game, so it is left alone and not saved to.", file.string()));
  return State::untouchable;
} catch (const std::system_error& error) {
  tell(std::format("{} is left alone and not saved to: {}.", file.string(), error.code().message()));
  return State::untouchable;
}

void StoredFile::load(std::function_ref<void(Source)> read) {
  const DirectoryLock lock(path_.parent_path());
  read(open());
}

bool StoredFile::update(std::function_ref<std::string(Source)> merge) {
  // `save` reports a directory that cannot be created.
  std::error_code ignored;
  fs::create_directories(path_.parent_path(), ignored);
  const DirectoryLock lock(path_.parent_path());
  return save(merge(open()));
}

std::optional<fs::path> StoredFile::open() {
  if (path_.empty()) {
    tell(std::format("There is no home folder, so {} will not be saved.", name_));
    return std::nullopt;
  }
  const State state = examine(path_);
  unread_ = state == State::untouchable;
  if (state == State::sound) return path_;
  const State spare = examine(backup_);
  unread_ = unread_ || spare == State::untouchable;
  if (spare != State::sound) return std::nullopt;

  tell(state == State::missing
           ? std::format("{} is missing, so its backup is used. Delete both to start afresh.", name_)
           : std::format("The backup of {} is used.", name_));
  save(read_file(backup_));
  return backup_;
}

bool StoredFile::save(std::string_view text) {
  if (path_.empty() || unread_ || examine(path_) == State::untouchable) return false;
  for (const fs::path* file : {&path_, &backup_}) {
    if (file == &backup_ && examine(backup_) == State::untouchable) break;
    try {
      store(*file, text);
    } catch (const std::system_error& error) {
      tell(std::format("{} could not be saved: {}.", file->string(), error.code().message()));
      return file == &backup_;
    }
  }
  return true;
}

void StoredFile::tell(std::string notice) {
  if (!std::ranges::contains(notices_, notice)) notices_.push_back(std::move(notice));
}

std::vector<std::string> StoredFile::take_notices() {
  const auto taken = static_cast<std::ptrdiff_t>(std::exchange(notices_taken_, notices_.size()));
  return {notices_.begin() + taken, notices_.end()};
}

}  // namespace myriad
