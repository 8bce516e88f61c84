#pragma once

#include "game/app/options.hpp"

namespace myriad::app {

/// Shows models on a turntable until the player quits.
void show_hangar(const Options& options);

}  // namespace myriad::app
