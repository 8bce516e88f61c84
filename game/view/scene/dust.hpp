#pragma once

#include "game/view/scene/frame.hpp"

namespace myriad::view {

/// Motes that stand still in space and streak past the camera, so that speed shows where nothing else is near.
void add_dust(const Frame& frame);

}  // namespace myriad::view
