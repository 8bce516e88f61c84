#pragma once

#include <vector>

#include "game/ui/scene.hpp"

namespace myriad::ui {

/// One side's small ships round the player's, nearest first. They come from the spatial hash, so the size of the
/// battle does not matter.
std::vector<const match::ShipView*> nearest_craft(const Scene& scene, sim::Side side, float range, std::size_t most);

}  // namespace myriad::ui
