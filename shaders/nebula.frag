// Glowing gas, seen through banks of cloud that catch its light on their edges.
#include "common/bake.glsl"

struct SkyGlow {
  vec3 direction;
  float angle;
  vec3 colour;
};

uniform vec3 base_colour;
uniform vec3 dust_colour;
uniform vec3 lane_axis;
uniform float lane_width;
uniform SkyGlow glows[8];
uniform bool for_lighting;

out vec4 colour;

// The pooled light in a direction, and the way to where it grows brighter.
vec3 pooled_light(vec3 direction, out vec3 brighter) {
  vec3 light = vec3(0.0);
  brighter = vec3(1e-6);
  for (int index = 0; index < glows.length(); ++index) {
    vec3 towards = glows[index].direction - direction;
    float spread = dot(towards, towards) / square(glows[index].angle);
    vec3 pool = glows[index].colour * (0.4 * exp(-2.2 * spread) + 0.6 * exp(-9.0 * spread));
    light += pool;
    brighter += towards * luminance(pool) / (length(towards) + 0.35);
  }
  brighter = normalize(brighter / (luminance(light) + 1e-6) + 0.5 * lane_axis);
  return light;
}

vec3 sun_disc(vec3 direction) {
  float angle = length(direction - sun_direction);
  float rays = 1.0 + 0.3 * simplex(normalize(direction - sun_direction) * 3.0).w;
  vec3 halo = sun_colour * sun_colour * vec3(1.0, 0.8, 0.6);
  return sun_colour * (25.0 * exp(-square(angle * 70.0)) + 3.0 * exp(-angle * 42.0)) +
         halo * (0.55 * rays * exp(-angle * 15.0) + 0.05 * exp(-angle * 5.0));
}

void main() {
  vec3 direction = texel_direction();
  vec3 point = direction + seed;
  vec4 swirl = fractal(point * 1.1, min(octaves, 3), 0.4);
  vec3 bent = normalize(direction + 0.1 * swirl.xyz);
  vec3 brighter;
  vec3 light = pooled_light(bent, brighter);
  point += 0.028 * swirl.xyz;

  // Dense gas burns towards white, and thin gas keeps only its strongest hue.
  vec4 gas = fractal(point * 1.6 + 11.0, octaves, 0.56);
  float density = exp(1.7 * gas.w) * 0.62 + 0.3 * exp(-7.0 * abs(gas.w + 0.4 * swirl.w - 0.15));
  vec3 hue = light / (max(light.r, max(light.g, light.b)) + 1e-5);
  vec3 sky = base_colour * exp(1.5 * gas.w + swirl.w) + light * density * pow(hue + 1e-3, vec3(0.45 * (1.0 - min(density, 1.6))));

  float height = dot(bent, lane_axis) / lane_width;
  for (int bank = 0; bank < 3; ++bank) {
    float nearness = float(bank) / 2.0;
    vec4 cloud = fractal(point * (3.6 - 1.5 * nearness) + 23.0 * float(bank + 1), octaves, 0.52);
    float lane = exp(-square((height - 1.2 + 1.7 * nearness) * (0.5 + 0.7 * nearness)));
    float thickness = cloud.w + (0.3 + 0.65 * nearness) * lane - 0.17 - 0.35 * nearness;
    float facing = smoothstep(-1.0, 1.0, -dot(cloud.xyz, brighter));
    // Light seeps into a cloud's thin edge, most of all on the side that faces it.
    float rim = exp(-9.0 * max(thickness, 0.0));
    float cover = smoothstep(-0.08 - 0.14 * (1.0 - facing), 0.13, thickness);
    float lit = (0.02 + 0.3 * square(1.0 - nearness) + 0.25 * exp(-3.0 * max(thickness, 0.0))) * (0.3 + 0.9 * facing);
    vec3 body = mix(base_colour, dust_colour, 0.4 + 0.6 * nearness) * (0.6 + 0.8 * facing) +
                light * (lit * sqrt(hue) + 1.5 * rim * facing);
    sky = mix(sky, body, cover * (0.75 + 0.22 * nearness));
  }

  sky = max(sky, 0.0);
  colour = vec4(for_lighting ? sky + float(1 - HDR) * dither(gl_FragCoord.xy) : encode_texel(sky + sun_disc(direction)), 1.0);
}
