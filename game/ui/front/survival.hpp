#pragma once

#include "game/ui/front/lobby.hpp"

namespace myriad::ui {

/// The way into a survival game, beside its high scores.
class SurvivalScreen {
 public:
  void run(Lobby& lobby);

 private:
  Page page_;
};

}  // namespace myriad::ui
