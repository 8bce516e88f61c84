#include "common/lighting.glsl"
#include "common/noise.glsl"

out vec4 colour;

void main() {
  Material material = Material(paint.rgb, 0.0, 0.95, normalize(normal), own_light.rgb);
  float pixel = length(fwidth(local_position));
#if RICH
  vec4 relief = fractal(local_position * 5.0, 3, 0.62) * inverse_smoothstep(0.02, 0.09, pixel) +
                0.6 * fractal(local_position * 43.0, 3, 0.65) * inverse_smoothstep(0.002, 0.012, pixel);
#else
  vec4 relief = simplex(local_position * 9.0) * inverse_smoothstep(0.01, 0.04, pixel);
  // Folded into ridges, since one octave of plain noise looks like dimples.
  relief = vec4(relief.xyz * sign(relief.w) * -0.11, 0.15 - 0.4 * abs(relief.w));
#endif
  vec3 slope = rotate(turn, relief.xyz);
  material.normal = normalize(material.normal - 0.42 * (slope - material.normal * dot(slope, material.normal)));
  material.albedo *= max(0.9 + 0.55 * relief.w, 0.2);
  colour = vec4(encode_surface(shade(material)), 1.0) * saturate(finish.w);
}
