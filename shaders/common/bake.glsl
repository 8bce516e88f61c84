#include "common/noise.glsl"
#include "common/tone.glsl"

uniform mat3 panel;
uniform vec2 panel_size;
uniform float seed;
// A uniform and not a constant, because unrolling the noise takes a software renderer longer than the baking does.
uniform int octaves;
uniform vec3 sun_direction;
uniform vec3 sun_colour;

// The outermost texels lie on the panel's very edges, so that neighbouring panels meet without a seam.
vec3 texel_direction() { return normalize(panel * vec3((gl_FragCoord.xy - 0.5) / (panel_size - 1.0) * 2.0 - 1.0, 1.0)); }

vec3 encode_texel(vec3 light) {
#if HDR
  return light;
#else
  return tone_map(light) + dither(gl_FragCoord.xy);
#endif
}
