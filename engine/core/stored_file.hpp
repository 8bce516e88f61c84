#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace myriad {

/// A file that the player would hate to lose. NAME.bak is a second copy of the last save, and a damaged file is moved
/// to NAME.damaged-1, -2 and so on. No trouble with the disk throws: it becomes a notice, and the game goes on.
class StoredFile {
 public:
  enum class Format : std::uint8_t { known, newer };
  /// Throws an Error if the file is damaged. It may be called on the backup too, and is called before each save.
  using Inspector = std::function<Format(const std::filesystem::path&)>;

  /// `folder` is one of the user's folders, and is made when it is first needed.
  StoredFile(const std::optional<std::filesystem::path>& folder, std::string name, Inspector inspect);

  /// Receives a file that has passed inspection: this one, or its backup. Nothing on a first run, and when neither
  /// can be used.
  using Source = const std::optional<std::filesystem::path>&;

  /// Calls `read` with the lock held, so that no other process changes the file meanwhile.
  void load(std::function_ref<void(Source)> read);

  /// Saves the text that `merge` returns, and holds the lock from the read to the write. Returns whether the text is
  /// now on the disk. A file that is newer, unreadable or read-only is left as it is.
  bool update(std::function_ref<std::string(Source)> merge);

  /// Sentences for the player, since the last call. The same trouble is told only once.
  std::vector<std::string> take_notices();

 private:
  enum class State : std::uint8_t { missing, sound, set_aside, untouchable };

  std::optional<std::filesystem::path> open();
  bool save(std::string_view text);
  /// Moves the file aside if it is damaged.
  State examine(const std::filesystem::path& file);
  void tell(std::string notice);

  std::string name_;
  /// Both are empty if there is no folder.
  std::filesystem::path path_;
  std::filesystem::path backup_;
  Inspector inspect_;
  /// What was not read must not be written over, even if it becomes readable.
  bool unread_ = false;
  std::vector<std::string> notices_;
  std::size_t notices_taken_ = 0;
};

}  // namespace myriad
