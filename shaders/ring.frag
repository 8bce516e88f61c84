#include "common/tone.glsl"

in vec2 place;
flat in vec3 light;
flat in vec2 wake_cells;
out vec4 colour;

// 1 on the walls of a honeycomb, and low inside its cells.
float honeycomb(vec2 point) {
  const vec2 period = vec2(1.0, 1.7320508);
  vec2 even = abs(fract(point / period) - 0.5) * period;
  vec2 odd = 0.5 * period - even;
  vec2 nearest = dot(even, even) < dot(odd, odd) ? even : odd;
  return 0.12 + smoothstep(0.36, 0.5, max(nearest.x, dot(nearest, 0.5 * period)));
}

void main() {
  float radius = length(place);
  float behind = 1.0 - radius;
  float front = smoothstep(0.0, 0.14 * wake_cells.x + fwidth(radius), behind);
  float wake = square(saturate(1.0 - behind / wake_cells.x));
  vec2 around = place / (radius + 1e-4);
  vec2 waves = abs(fract(around * vec2(7.3, 5.1) + around.yx * around * 9.0) - 0.5);
  float pattern = wake_cells.y > 0.0 ? honeycomb(place * wake_cells.y) : square(0.45 + waves.x + waves.y);
  colour = vec4(encode_glow(light * front * wake * (0.3 + 0.7 * wake * wake) * pattern), 0.0);
}
