#pragma once

#include <string>
#include <string_view>

#include "engine/render/quality.hpp"

namespace myriad::render {

/// A file of shaders/ as the driver gets it: GLSL 330 core, the preset's constants, and each #include filled in once.
std::string shader_source(std::string_view file, const Preset& preset);

}  // namespace myriad::render
