#define PASSED out
#include "common/instance.glsl"
#include "common/surface.glsl"

const float max_emission = 8.0;

void main() {
  offset = vertex_offset();
  local_position = vertex_position;
  normal = rotate(orientation, vertex_normal);
  paint = vec4(colour_openness.rgb * colour_openness.rgb, colour_openness.a);
  finish = vec4(emission_metalness.a, vertex_roughness.x, emission_scorch_embers_stretch.y, flash_opacity.a);
  vec3 emission = emission_metalness.rgb * emission_metalness.rgb * max_emission * emission_scorch_embers_stretch.x;
  // A lamp is hottest where it faces the eye, which gives a flat glow some depth.
  vec3 ray = normalize(offset);
  emission *= 0.6 + 0.9 * square(dot(normal, ray));
  turn = orientation;
  vec4 haze = haze_before(offset);
  own_light = vec4(haze.rgb + emission * (1.0 - 0.5 * haze.a), 1.0 - haze.a);
#if RICH
  local_normal = vertex_normal;
  flash_embers = vec4(flash_opacity.rgb, emission_scorch_embers_stretch.z);
#else
  float rim = square(1.0 - abs(dot(normal, ray)));
  paint.rgb *= 1.0 - 0.7 * finish.z;
  sky_fill = fill_on(normal, -ray) * paint.a;
  own_light.rgb += flash_opacity.rgb * (0.15 + rim) +
                   sky_towards(reflect(ray, normal)) * paint.a * (1.0 - finish.y) * (0.1 + 0.9 * rim * rim);
#endif
  gl_Position = project(offset);
}
