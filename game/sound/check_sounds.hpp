#pragma once

#include "game/sound/mix.hpp"

namespace myriad::sound {

/// The full path of every sound that the mix names.
std::vector<std::string> sound_files(const Mix& mix);

/// Decodes the sounds that come from the layers from `first_layer` up, and finds what would stop them playing. Needs no
/// device.
void check_sounds(const Mix& mix, const Layers& layers, std::size_t first_layer, Faults& faults);

}  // namespace myriad::sound
