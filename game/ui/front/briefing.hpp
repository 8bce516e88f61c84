#pragma once

#include "game/ui/front/lobby.hpp"

namespace myriad::ui {

/// A mission's story and medals, under its own sky, with the way to the hangar and into battle.
class BriefingScreen {
 public:
  void run(Lobby& lobby);

 private:
  Menu menu_;
};

}  // namespace myriad::ui
