#pragma once

#include "game/ui/front/lobby.hpp"

namespace myriad::ui {

/// Sets up a battle of the player's own.
class SkirmishScreen {
 public:
  void run(Lobby& lobby);

 private:
  Page page_;
  /// A sky takes a moment to bake, so the one behind the page follows only when the player has stopped on another.
  std::string shown_sky_;
  float still_seconds_ = 0;
};

}  // namespace myriad::ui
