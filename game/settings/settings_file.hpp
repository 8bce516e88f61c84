#pragma once

#include <functional>
#include <span>

#include "engine/core/stored_file.hpp"
#include "game/settings/settings.hpp"

namespace myriad::settings {

/// A flag's change to the settings, for one run.
using Override = std::function<void(Settings&)>;

/// The settings in force, and settings.toml behind them. Only what is changed after loading is written back, so the
/// file never takes in a flag, nor the default that stood in for a bad value.
class SettingsFile {
 public:
  /// On a first run it writes a file of the defaults, for the player to find.
  explicit SettingsFile(const std::optional<std::filesystem::path>& folder, std::span<const Override> overrides = {});

  Settings& settings() { return settings_; }
  const Settings& settings() const { return settings_; }

  /// Does nothing unless something has changed. Edits to the file since it was loaded are kept.
  void save();

  /// Sentences for the player, since the last call.
  std::vector<std::string> take_notices();

 private:
  bool write_changes();

  StoredFile file_;
  Settings settings_;
  /// As they were at the last load or save.
  Settings saved_;
  std::vector<std::string> faults_;
};

}  // namespace myriad::settings
