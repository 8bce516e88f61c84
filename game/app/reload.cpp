#include "game/app/reload.hpp"

#include <algorithm>
#include <format>

#include "engine/core/error.hpp"
#include "engine/core/error_stream.hpp"

namespace myriad::app {

void print_faults(const std::vector<std::string>& faults) {
  for (const std::string& fault : faults) complain("myriad", fault);
}

void show_faults(const std::vector<std::string>& faults, ui::Notices& notices) {
  constexpr std::size_t most_shown = 3;
  for (std::size_t fault = 0; fault < std::min(faults.size(), most_shown); ++fault) notices.warn(faults[fault]);
  if (faults.size() > most_shown) {
    notices.warn(std::format("And {} more. myriad --check-content FOLDER lists them all.", faults.size() - most_shown));
  }
}

std::shared_ptr<const content::Content> Reloader::update(const Frame& frame, const content::ModChoice& mods,
                                                         const content::Content& current, ui::Notices& notices) {
  if (!loading_.valid() && frame.actions.pressed(ui::Action::reload_content)) {
    loading_ = std::async(std::launch::async, load_mods, mods);
    notices.clear();
    notices.tell("Reloading...");
  }
  if (!loading_.valid() || loading_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return nullptr;

  LoadedMods loaded;
  try {
    loaded = loading_.get();
  } catch (const Error& error) {
    loaded.faults = {error.what()};
  }
  const auto is_loaded = [&](const std::string& folder) {
    return std::ranges::contains(loaded.content->layers.folders, folder);
  };
  const bool usable =
      loaded.content && (loaded.faults.empty() || std::ranges::all_of(current.layers.folders, is_loaded));
  const bool has_changed = usable && std::exchange(fingerprint_, loaded.fingerprint) != loaded.fingerprint;
  notices.clear();
  if (usable) {
    notices.tell(has_changed ? "Content reloaded." : "Nothing to reload: no file of the game or of a mod has changed.");
  } else {
    notices.warn("Not reloaded. The game goes on with what it had.");
  }
  print_faults(loaded.faults);
  show_faults(loaded.faults, notices);
  return has_changed ? loaded.content : nullptr;
}

}  // namespace myriad::app
