#pragma once

#include <future>

#include "game/app/frame.hpp"
#include "game/app/mods.hpp"
#include "game/ui/menu/notices.hpp"

namespace myriad::app {

/// Every fault goes to standard error, and the first few to the screen.
void print_faults(const std::vector<std::string>& faults);
void show_faults(const std::vector<std::string>& faults, ui::Notices& notices);

/// Reads the content again when the player asks, on another thread.
class Reloader {
 public:
  /// `fingerprint` is that of the content in use.
  explicit Reloader(std::uint64_t fingerprint) : fingerprint_(fingerprint) {}

  /// Call once a frame. Returns the new content once it has loaded, if a file has changed. If a mod that is in use
  /// has been broken, it shows the faults and returns none, so that the game goes on with what it has.
  std::shared_ptr<const content::Content> update(const Frame& frame, const content::ModChoice& mods,
                                                 const content::Content& current, ui::Notices& notices);

  bool is_loading() const { return loading_.valid(); }

 private:
  std::future<LoadedMods> loading_;
  std::uint64_t fingerprint_;
};

}  // namespace myriad::app
