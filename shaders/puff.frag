#include "common/tone.glsl"

uniform sampler2D billows;

in vec2 uv;
flat in vec3 sun;
flat in vec3 day_colour;
flat in vec3 night_colour;
flat in vec3 opacity_heat_decay;
out vec4 colour;

// Steep, so that fire is either bright or out, and never a flat red.
vec3 flame(float heat) {
  float squared = heat * heat;
  return squared * vec3(1.2 + 5.0 * heat, 0.14 + 0.9 * heat + 1.5 * squared, 0.02 + 0.5 * squared * heat);
}

void main() {
  vec4 billow = texture(billows, uv);
  float decay = opacity_heat_decay.z;
  float cover = smoothstep(0.0, 0.22 + 0.4 * decay, billow.b - 0.4 * decay * (1.15 - billow.a));
  vec2 slope = (billow.rg - 0.5) / 0.35;
  float day = saturate(0.3 + 0.75 * dot(vec3(slope, 0.5), sun));
  // As it cools, a crust of soot forms on the lobes and the fire draws back into the creases.
  float heat = opacity_heat_decay.y;
  float fire = clamp(heat * (0.55 + 0.75 * billow.b) - 1.25 * billow.a + 0.3, 0.0, 2.6 * heat);
  vec3 underglow = vec3(0.3, 0.07, 0.015) * heat * heat * (1.1 - billow.a);
  vec3 light = (night_colour + day_colour * day) * (0.4 + billow.a) + underglow + flame(fire);
  colour = vec4(encode_surface(light), 1.0) * cover * opacity_heat_decay.x;
}
