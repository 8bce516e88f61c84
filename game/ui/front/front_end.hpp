#pragma once

#include <memory>

#include "game/ui/front/lobby.hpp"

namespace myriad::ui {

/// All that the player sees outside a battle: the title, the campaign, the hangar, skirmish and survival.
class FrontEnd {
 public:
  /// `seed` is for the first battle whose seed the player does not choose.
  FrontEnd(Route route, std::uint64_t seed);
  ~FrontEnd();

  /// Reads the player and draws. It writes the player's choices into `progress`.
  FrontWishes run(MenuFrame& frame, const content::Content& content, progress::Progress& progress);

  /// After a battle: goes to the screen that a mission belongs to.
  void go_home_for(const content::Mission& mission);
  void go_to(Route route);
  const Route& route() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace myriad::ui
