#pragma once

#include <optional>

#include "game/content/mission.hpp"
#include "game/ui/menu/menu_frame.hpp"

namespace myriad::ui {

/// Covers the picture while a battle is made ready. `share` is how far that has got, if it is known, and `seconds`
/// how long it has taken. Returns false when the player cancels.
bool run_loading(MenuFrame& frame, const content::Mission& mission, std::optional<float> share, float seconds);

}  // namespace myriad::ui
