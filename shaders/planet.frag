// A planet of radius 1 with its air and rings, ray-traced from the origin.
#include "common/bake.glsl"

uniform vec3 centre;
uniform vec3 axis;
uniform vec3 low_colour;
uniform vec3 middle_colour;
uniform vec3 high_colour;
uniform vec3 air_colour;
uniform vec3 night_colour;
uniform float banding;
uniform float ring_radius;

out vec4 colour;

const float inner_ring = 1.3;

vec3 palette(float level) {
  return mix(mix(low_colour, middle_colour, smoothstep(-0.5, 0.0, level)), high_colour, smoothstep(0.0, 0.55, level));
}

float ring_density(float radius) {
  float across = (radius - inner_ring) / max(ring_radius - inner_ring, 1e-3);
  float grooves = fractal(vec3(across * 4.0, seed, 0.5), min(octaves, 5), 0.68).w;
  float gap = smoothstep(0.012, 0.035, abs(across - 0.64));
  return saturate(0.6 + 0.75 * grooves) * gap * smoothstep(0.0, 0.2, across) * inverse_smoothstep(0.94, 1.0, across);
}

// The albedo in rgb, and the slope towards the sun in a.
vec4 ground(vec3 normal) {
  float latitude = dot(normal, axis);
  vec4 eddies = fractal((normal + axis * latitude * 2.5 * banding) * 2.6 + seed, octaves, 0.55);
  float belts = fractal(vec3(latitude * 3.0 + 0.1 * eddies.w, seed, 3.0), min(octaves, 5), 0.62).w + 0.2 * eddies.w;
  vec4 land = fractal(normal * 1.5 + 0.08 * eddies.xyz + seed + 7.0, octaves, 0.55);
  float shore = smoothstep(0.0, 0.03, land.w);
  vec3 world = mix(low_colour * (1.0 + land.w), mix(middle_colour, high_colour, smoothstep(0.05, 0.5, land.w)), shore);
  float cloud = smoothstep(0.02, 0.5, eddies.w + 0.25 * belts);
  float slope = mix(dot(land.xyz, sun_direction) * shore, dot(eddies.xyz, sun_direction), max(cloud, banding * 0.3));
  return vec4(mix(mix(world, vec3(0.8), cloud), palette(belts), banding), -slope * (1.0 - 0.7 * banding));
}

vec3 lit_globe(vec3 normal, vec3 ray) {
  vec4 surface = ground(normal);
  float day = dot(normal, sun_direction);
  vec3 on_rings = normal - sun_direction * dot(normal, axis) / dot(sun_direction, axis);
  float shade = dot(on_rings - normal, sun_direction) > 0.0 ? 1.0 - 0.85 * ring_density(length(on_rings)) : 1.0;
  vec3 sunlight = sun_colour * mix(vec3(1.0, 0.5, 0.3), vec3(1.0), smoothstep(0.0, 0.3, day));
  float diffuse = smoothstep(-0.08, 0.25, day) * max(0.12 + 0.75 * day + 0.09 * surface.a, 0.0);
  float limb = pow(1.0 - saturate(dot(normal, -ray)), 3.0);
  vec3 air = air_colour * (0.04 + 1.1 * limb) * (0.03 + smoothstep(-0.25, 0.45, day));
  return surface.rgb * (sunlight * diffuse * shade * (1.0 - 0.6 * limb) + night_colour * 0.7) + night_colour * 0.3 + air;
}

void main() {
  vec3 ray = texel_direction();
  float closest = dot(centre, ray);
  vec3 miss = ray * closest - centre;
  float height = length(miss) - 1.0;
  float depth = closest - sqrt(max(1.0 - dot(miss, miss), 0.0));

  float solid = saturate(0.5 - height / (1.3 * fwidth(height)));
  float day = smoothstep(-0.3, 0.45, dot(normalize(miss), sun_direction));
  float air = (0.8 * exp(-max(height, 0.0) * 75.0) + 0.2 * exp(-max(height, 0.0) * 22.0)) * inverse_smoothstep(0.04, 0.14, height);
  air *= 0.06 + 0.94 * day;
  vec3 globe = encode_texel(lit_globe(normalize(ray * depth - centre), ray));
  colour = mix(vec4(encode_texel(air_colour * 1.15), 1.0) * air, vec4(globe, 1.0), solid);

  float ring_depth = dot(centre, axis) / dot(ray, axis);
  vec3 on_rings = ray * ring_depth - centre;
  float density = ring_depth > 0.0 ? ring_density(length(on_rings)) * (ring_depth < depth ? 1.0 : 1.0 - solid) : 0.0;
  float sunward = min(dot(on_rings, sun_direction), 0.0);
  float shade = smoothstep(0.97, 1.03, length(on_rings - sun_direction * sunward));
  vec3 ice = mix(middle_colour, high_colour, density) * (sun_colour * 0.5 * shade + night_colour * 1.5);
  colour = mix(colour, vec4(encode_texel(ice), 1.0), 0.92 * density);
}
