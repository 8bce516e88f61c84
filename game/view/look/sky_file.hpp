#pragma once

#include <string_view>

#include "engine/core/faults.hpp"
#include "engine/core/layers.hpp"
#include "engine/render/sky.hpp"

namespace myriad::view {

/// Reads skies/NAME.toml.
render::Sky read_sky(const Layers& layers, std::string_view name, Faults& faults);
/// Throws an Error that names the file, the line and the cause of the first fault.
render::Sky load_sky(const Layers& layers, std::string_view name);

}  // namespace myriad::view
