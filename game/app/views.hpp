#pragma once

#include <optional>

#include "game/match/snapshot.hpp"
#include "game/ui/front/lobby.hpp"
#include "game/view/battle_view.hpp"

namespace myriad::app {

/// The two views that fill the picture. Each takes a moment to make, so it is kept for as long as it will do.
/// Making one throws an Error if a file is faulty.
class Views {
 public:
  /// Drops both if it is another.
  void set_quality(render::Quality quality);
  void clear();

  /// With this battle's sky and models.
  view::BattleView& for_battle(const match::Snapshot& snapshot);

  void draw(const ui::Showcase& showcase, const content::Content& content, const render::Viewport& viewport);

 private:
  render::Quality quality_{};
  std::optional<view::BattleView> battle_;
  /// The mission, the sky and the two fleets.
  std::array<std::string, 4> battle_names_;
  std::optional<view::HangarView> hangar_;
  std::string hangar_sky_;
  std::string hangar_ship_;
};

}  // namespace myriad::app
