#pragma once

#include "game/ui/front/lobby.hpp"

namespace myriad::ui {

/// The game's name and its main menu. The first row starts a fight.
class TitleScreen {
 public:
  void run(Lobby& lobby);

 private:
  Menu menu_{Font::menu};
};

}  // namespace myriad::ui
