#include "common/tone.glsl"

flat in vec3 light;
flat in vec2 size_spikes;
out vec4 colour;

void main() {
  vec2 unit = abs(gl_PointCoord - 0.5) * 2.0;
  vec2 pixels = unit * 0.5 * size_spikes.x;
  float spread = dot(pixels, pixels);
  float edge = square(saturate(1.0 - length(unit)));
  float spikes = exp(-1.6 * square(min(pixels.x, pixels.y))) * 0.05 + 0.1 / (1.0 + 0.3 * spread);
  colour = vec4(encode_glow(light * (exp(-1.5 * spread) + spikes * edge * size_spikes.y)), 0.0);
}
