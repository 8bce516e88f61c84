#include "common/frame.glsl"
#include "common/maths.glsl"

layout(location = 0) in vec4 position_radius;
layout(location = 1) in vec4 albedo_opacity;
layout(location = 2) in vec4 heat_variety_decay;

out vec2 uv;
// In the billow's own frame.
flat out vec3 sun;
flat out vec3 day_colour;
flat out vec3 night_colour;
flat out vec3 opacity_heat_decay;

void main() {
  vec3 offset = position_radius.xyz - eye;
  float radius = position_radius.w;
  float range = length(offset);
  vec3 back = -offset / range;
  // Turned about the line of sight by a direction fixed in the world, so that it does not roll with the camera.
  vec3 right = normalize(cross(sin(heat_variety_decay.y * vec3(91.0, 157.0, 233.0)), back) + 1e-5);
  vec3 up = cross(back, right);

  vec2 corner = corner_of(gl_VertexID);
  uv = 0.5 + 0.25 * (corner + corner_of(int(heat_variety_decay.y * 3.999)));
  sun = sun_direction * mat3(right, up, back);
  vec4 haze = haze_before(offset);
  vec3 albedo = albedo_opacity.rgb * (1.0 - haze.a);
  day_colour = albedo * sun_colour;
  night_colour = albedo * fill * (sky_towards(back) + sky_towards(-back)) * 0.6 + haze.rgb;
  opacity_heat_decay = vec3(albedo_opacity.a * smoothstep(0.9, 2.2, range / radius), heat_variety_decay.xz);

  // Drawn at its near side, at the same size, so that a hull that it rises from does not slice it.
  float nearer = max(1.0 - 0.6 * radius / range, 0.1);
  vec3 place = (offset + (right * corner.x + up * corner.y) * radius) * nearer;
  gl_Position = opacity_heat_decay.x > 0.004 ? project(place) : vec4(2.0, 2.0, 0.0, 1.0);
}
