#pragma once

#include "engine/core/stored_file.hpp"
#include "game/progress/progress.hpp"

namespace myriad::progress {

/// The player's progress and its file. No trouble with the file stops the game: it becomes a notice.
class Store {
 public:
  /// Reads progress.toml in `folder`, if it is there.
  explicit Store(const std::optional<std::filesystem::path>& folder);

  Progress& progress() { return progress_; }

  /// Writes the file if anything is unsaved. What another copy of the game has saved meanwhile is taken in first.
  void save();

  /// Sentences for the player, since the last call.
  std::vector<std::string> take_notices();

 private:
  StoredFile file_;
  std::vector<std::string> notices_;
  Progress saved_;
  Progress progress_;
};

}  // namespace myriad::progress
