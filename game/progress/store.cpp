#include "game/progress/store.hpp"

#include <format>
#include <utility>

#include "engine/core/error.hpp"
#include "game/progress/format.hpp"

namespace myriad::progress {
namespace {

StoredFile::Format inspect(const std::filesystem::path& file) {
  return read_progress(file) ? StoredFile::Format::known : StoredFile::Format::newer;
}

Progress read_stored_progress(StoredFile::Source path) {
  return path ? read_progress(*path).value_or(Progress{}) : Progress{};
}

}  // namespace

Store::Store(const std::optional<std::filesystem::path>& folder) : file_(folder, "progress.toml", inspect) {
  file_.load([&](StoredFile::Source path) { progress_ = saved_ = read_stored_progress(path); });
}

void Store::save() try {
  if (progress_ == saved_) return;
  const auto merge = [&](StoredFile::Source path) {
    absorb(progress_, read_stored_progress(path));
    return to_toml(progress_);
  };
  if (file_.update(merge)) saved_ = progress_;
} catch (const Error& error) {
  notices_.push_back(std::format("Progress could not be saved: {}.", error.what()));
}

std::vector<std::string> Store::take_notices() {
  for (std::string& notice : file_.take_notices()) notices_.push_back(std::move(notice));
  return std::exchange(notices_, {});
}

}  // namespace myriad::progress
