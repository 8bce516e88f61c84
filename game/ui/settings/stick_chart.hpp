#pragma once

#include "game/settings/settings.hpp"
#include "game/ui/menu/menu_frame.hpp"

namespace myriad::ui {

/// Plots the gamepad's and the joystick's turn against tilt, each with a mark for the stick that aims, as it is now.
void draw_stick_charts(const MenuFrame& frame, const Area& area, const settings::Settings& settings);

}  // namespace myriad::ui
