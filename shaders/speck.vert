#include "common/frame.glsl"
#include "common/tone.glsl"

layout(location = 0) in vec4 position_radius;
layout(location = 1) in vec4 albedo_opacity;

flat out vec3 day_colour;
flat out vec4 night_colour_opacity;
// The sun as the eye sees it from the speck, and the speck's radius in pixels.
flat out vec4 sun_radius;
flat out vec2 long_axis;

void main() {
  vec3 offset = position_radius.xyz - eye;
  gl_Position = project(offset);
  float radius = position_radius.w / pixel_at(gl_Position.w);
  float drawn = max(radius, 0.8);
  gl_PointSize = 2.0 * drawn + 1.0;

  vec3 back = normalize(-offset);
  vec3 sun = to_view * (sun_direction - back * dot(sun_direction, back));
  sun_radius = vec4(sun.x, -sun.y, dot(sun_direction, back), drawn);
  vec3 axis = to_view * sin(position_radius.xyz * 7.0);
  long_axis = vec2(axis.x, -axis.y) * 0.6;

  vec4 haze = haze_before(offset);
  vec3 albedo = albedo_opacity.rgb * (1.0 - haze.a);
  vec3 night = albedo * fill_on(back, back) * 0.8 + haze.rgb;
  day_colour = encode_surface(night + albedo * sun_colour * 1.1);
  night_colour_opacity = vec4(encode_surface(night), albedo_opacity.a * square(radius / drawn));
}
