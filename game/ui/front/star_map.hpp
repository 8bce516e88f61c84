#pragma once

#include "game/ui/front/lobby.hpp"

namespace myriad::ui {

/// The campaign's missions as stars, joined by the routes that winning opens.
class StarMapScreen {
 public:
  void run(Lobby& lobby);

 private:
  /// For what twinkles and flows.
  float seconds_ = 0;
  /// Where the bracket is. It glides.
  std::optional<glm::vec2> bracket_;
};

}  // namespace myriad::ui
