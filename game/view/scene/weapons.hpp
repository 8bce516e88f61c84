#pragma once

#include "game/view/scene/frame.hpp"

namespace myriad::view {

/// Bolts, beams and flares. They are not bodies, so the spatial hash does not hold them.
void add_gunfire(const Frame& frame, Thinning& bolt_thinning);

void add_missile(const Frame& frame, const match::MissileView& missile);

}  // namespace myriad::view
