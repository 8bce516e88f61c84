// What the screens before and between battles share.
#pragma once

#include <optional>
#include <string>

#include "game/progress/career.hpp"
#include "game/ui/front/route.hpp"
#include "game/ui/menu/page.hpp"
#include "game/view/hangar_view.hpp"

namespace myriad::ui {

/// A sky behind a screen, and perhaps a ship on its turntable.
struct Showcase {
  std::string sky;
  const content::ShipType* ship = nullptr;
  view::HangarRequest request;
};

/// What those screens ask of the program in one frame.
struct FrontWishes {
  /// Without one, the title's battle is behind the screen.
  std::optional<Showcase> showcase;
  std::optional<sim::Setup> launch;
  bool open_settings = false;
  bool quit = false;
};

/// What they have to go on in one frame, and their answers.
struct Lobby {
  MenuFrame& frame;
  const content::Content& content;
  progress::Progress& progress;
  /// A screen changes it to go to another.
  Route& route;
  /// For a battle whose seed the player does not choose.
  std::uint64_t seed = 1;
  /// Of the turntable.
  view::HangarRequest& turntable;
  FrontWishes wishes;

  progress::Career career() const { return {content, progress}; }
  /// The route's mission if it is among these, or else the first. Null if there are none.
  const content::Mission* mission_among(const std::vector<const content::Mission*>& missions) const;

  void show_sky(const std::string& sky);
  /// Puts the ship in the middle of `area`, and lets the player turn it.
  void show_ship(const std::string& sky, const content::ShipType& ship, const Area& area);

  Row difficulty_row();
  /// Names the chosen ship, and opens the hangar.
  Row hangar_row(const content::Mission& mission, const std::string& side = {});
};

/// A mission's briefing and story, as far as they fit. Returns the height.
float draw_story(const Canvas& canvas, const Area& area, const content::Mission& mission);

}  // namespace myriad::ui
