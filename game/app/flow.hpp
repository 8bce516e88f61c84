#pragma once

#include "game/app/options.hpp"

namespace myriad::app {

/// The whole game: from the title or the command line's battle, through menus and battles, until the player quits.
void play(const Options& options);

}  // namespace myriad::app
