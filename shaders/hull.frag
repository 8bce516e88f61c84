#include "common/lighting.glsl"
#include "common/noise.glsl"

uniform float plating;

out vec4 colour;

#if RICH
// Plates of `size` metres, laid like bricks: three random numbers for the plate in xyz, and its seam in w.
// They fade out before they are small enough to shimmer.
vec4 plates(vec2 place, vec2 size, float pixel) {
  vec2 grid = place / size;
  grid.y += hash(vec3(floor(grid.x), 3.0, size.x)).x * 7.0;
  vec2 to_edge = (0.5 - abs(fract(grid) - 0.5)) * size;
  float width = max(0.012 * size.x, pixel);
  float seam = saturate(1.0 - min(to_edge.x, to_edge.y) / width) * sqrt(0.012 * size.x / width);
  return vec4(hash(vec3(floor(grid), size.x)), seam) * inverse_smoothstep(0.12, 0.4, pixel / size.x);
}

void weather(inout Material material) {
  vec3 facing = abs(local_normal);
  vec2 place = facing.y > 0.55 ? local_position.xz : facing.x > facing.z ? local_position.yz : local_position.yx;
  float pixel = length(fwidth(local_position)) * 0.6;
  vec4 pattern = plating * (plates(place, vec2(9.0, 21.0), pixel) + 0.6 * plates(place, vec2(3.0, 4.6), pixel));
  material.albedo *= (1.0 + 0.17 * pattern.x - 0.1 * plating) * (1.0 - 0.55 * saturate(pattern.w));
  material.roughness += 0.07 * pattern.y;
  material.normal = normalize(material.normal + 0.012 * pattern.xyz);

  float grain = plating > 0.0 ? 0.022 : 0.45;
  float stain = fractal(local_position * vec3(1.0, 1.0, 0.45) * grain, 3, 0.6).w;
  float soot = smoothstep(0.0, 0.7, finish.z * 1.3 - 0.45 + stain) * saturate(finish.z * 8.0);
  // A large lamp is broken into cells as well.
  material.glow *= max(1.0 + (0.3 * pattern.y + 0.9 * stain * plating - 0.8 * pattern.w) * saturate(luminance(material.glow) - 0.2), 0.1);
  material.albedo *= (1.0 + 0.3 * stain) * (1.0 - 0.88 * soot);
  material.roughness = mix(material.roughness + 0.1 * stain, 0.9, soot);
  // Fire shows in the seams of the worst burnt plates, and through the few that are gone.
  float burnt = smoothstep(0.6 - 0.35 * flash_embers.a, 0.85, stain);
  float gaps = plating > 0.0 ? 2.0 * pattern.w + 0.5 * smoothstep(1.0, 1.6, pattern.z + burnt) : 1.0;
  material.glow += vec3(2.2, 0.3 + 0.3 * burnt, 0.05) * burnt * gaps * soot * flash_embers.a;
}
#else
// Two sizes of plate, told apart by their shade, with seams round the larger.
void weather(inout Material material) {
  vec3 grid = local_position * vec3(0.11, 0.11, 0.047) + 0.37;
  vec3 large = floor(grid);
  vec2 to_edge = abs(grid.xz - large.xz - 0.5) - 0.5;
  vec2 width = fwidth(grid.xz) + 1e-5;
  vec2 seams = clamp(1.0 + to_edge / max(width, 0.008), 0.0, 1.0) * min(0.02 / width, 1.0) * min(width * 2000.0, 1.0);
  vec3 small = floor(local_position * vec3(0.33, 0.33, 0.19) + 0.11);
  vec2 keys = fract(vec2(dot(large, vec3(0.755, 0.57, 0.318)), dot(small, vec3(0.43, 0.819, 0.671))));
  vec2 shades = fract(keys * (keys + 7.3) * 9.1) - 0.5;
  vec2 sharpness = clamp(1.0 - dot(offset, offset) * vec2(3e-7, 6e-6), 0.0, 1.0);
  material.albedo *= 1.0 + plating * (dot(shades, sharpness * vec2(0.3, 0.2)) - 0.55 * max(seams.x, seams.y) - 0.1);
}
#endif

void main() {
  Material material = Material(paint.rgb, finish.x, finish.y, normalize(normal), own_light.rgb);
  weather(material);
  colour = vec4(encode_surface(shade(material)), 1.0);
}
