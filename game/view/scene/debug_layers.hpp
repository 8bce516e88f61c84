#pragma once

#include <span>

#include "engine/collision/body.hpp"
#include "game/view/battle_view.hpp"
#include "game/view/scene/frame.hpp"

namespace myriad::view {

/// The spatial hash as wires: its cells, the boxes of the movers in view, and their contacts.
void add_debug_layers(const Frame& frame, const DebugLayers& layers, std::size_t seat,
                      std::span<const collision::BodyId> movers_in_view);

}  // namespace myriad::view
