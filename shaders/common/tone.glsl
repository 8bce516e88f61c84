#include "common/maths.glsl"

// From linear light to the display's colours. As on film, a bright colour spills into the others and burns to white.
vec3 tone_map(vec3 light) {
  float level = luminance(light);
  light += 0.1 * level * level / (level + 1.5);
  vec3 curved = light * (light + 0.014) / (light * (light + 0.36) + 0.048);
  return sqrt(curved);
}

// Half a step of an 8-bit colour either way, in a pattern too fine to see, so that gradients show no bands.
float dither(vec2 pixel) { return (fract(dot(pixel, vec2(0.7548777, 0.5698403))) - 0.5) / 255.0; }

// What to write for a surface, and for light that is added to the picture.
#if HDR
vec3 encode_surface(vec3 light) { return light; }
vec3 encode_glow(vec3 light) { return light; }
#else
vec3 encode_surface(vec3 light) { return tone_map(light); }
vec3 encode_glow(vec3 light) {
  light += 0.05 * luminance(light);
  return light / (light + 0.3);
}
#endif
