#pragma once

#include "game/ui/menu/page.hpp"
#include "game/ui/settings/binding_rows.hpp"
#include "game/ui/settings/mapping_dialog.hpp"
#include "game/ui/settings/option_rows.hpp"

namespace myriad::ui {

/// The tabs of settings. They change `settings` in place, so each choice takes effect at once.
class SettingsPages {
 public:
  explicit SettingsPages(settings::Settings& settings) : settings_(settings) {}

  /// Reads the player and draws. Returns false when the player has gone back.
  bool run(MenuFrame& frame, const Hardware& hardware);

  /// While it waits for a control to bind, that control must do nothing else.
  bool listening() const { return listener_ || mapping_dialog_; }

 private:
  PageContent content_of(const MenuFrame& frame, const Hardware& hardware);
  void draw_around_rows(const MenuFrame& frame, const Area& aside, float rows_share) const;
  Row reset_row(std::string what, void (*reset)(settings::Settings&));

  settings::Settings& settings_;
  Page page_;
  std::optional<Listener> listener_;
  std::optional<MappingDialog> mapping_dialog_;
};

}  // namespace myriad::ui
