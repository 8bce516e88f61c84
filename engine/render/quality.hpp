#pragma once

#include <cstdint>

namespace myriad::render {

enum class Quality : std::uint8_t { low, medium, high };

/// The quality to try first: low on a software renderer, otherwise high.
Quality default_quality();

inline constexpr int max_lights = 12;
inline constexpr int max_shadow_cascades = 3;

/// What a quality buys.
struct Preset {
  /// Linear light in a float target, then bloom and tone mapping. Without it each shader maps its own tones.
  bool hdr;
  /// Reflections, plating and rock relief, worked out for each pixel.
  bool rich_surfaces;
  int samples;
  int lights;
  int shadow_cascades;
  /// In texels a side.
  int shadow_size;
  int sky_size;
  /// A taller viewport is drawn at this height and enlarged.
  int max_height;
  /// Scales the size on screen by which levels of detail are chosen.
  float detail;
  /// The fragment shaders write depth. The Renderer sets it for a driver without ARB_clip_control.
  bool writes_fragment_depth = false;
};

const Preset& preset_of(Quality quality);

}  // namespace myriad::render
