#include "engine/render/quality.hpp"

#include <array>

#include "engine/render/context.hpp"

namespace myriad::render {

Quality default_quality() { return is_software_renderer() ? Quality::low : Quality::high; }

const Preset& preset_of(Quality quality) {
  static constexpr std::array presets{
      Preset{.hdr = false,
             .rich_surfaces = false,
             .samples = 1,
             .lights = 2,
             .shadow_cascades = 0,
             .shadow_size = 0,
             .sky_size = 640,
             .max_height = 720,
             .detail = 0.5F},
      Preset{.hdr = true,
             .rich_surfaces = true,
             .samples = 2,
             .lights = 4,
             .shadow_cascades = 2,
             .shadow_size = 1024,
             .sky_size = 1024,
             .max_height = 1440,
             .detail = 0.8F},
      Preset{.hdr = true,
             .rich_surfaces = true,
             .samples = 4,
             .lights = max_lights,
             .shadow_cascades = max_shadow_cascades,
             .shadow_size = 2048,
             .sky_size = 1536,
             .max_height = 4320,
             .detail = 1.3F},
  };
  return presets.at(static_cast<std::size_t>(quality));
}

}  // namespace myriad::render
