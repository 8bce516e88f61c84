#include "common/frame.glsl"
#include "common/maths.glsl"

layout(location = 0) in vec4 first_position_width;
layout(location = 1) in vec4 first_tangent_continues;
layout(location = 2) in vec4 first_colour;
layout(location = 3) in vec4 second_position_width;
layout(location = 4) in vec4 second_tangent;
layout(location = 5) in vec4 second_colour;

out vec3 light;
// Across the ribbon and its half width, in metres, and its depth.
out vec3 place;

const float least_half_width = 1.3;

void main() {
  vec2 corner = corner_of(gl_VertexID);
  bool first = corner.x < 0.0 || first_tangent_continues.w == 0.0;
  vec4 point = first ? first_position_width : second_position_width;
  vec3 offset = point.xyz - eye;
  vec3 across = normalize(cross(first ? first_tangent_continues.xyz : second_tangent.xyz, offset) + 1e-6);
  float half_width = max(point.w, least_half_width * max(half_size.y / 540.0, 1.0) * pixel_at(length(offset)));
  light = (first ? first_colour.rgb : second_colour.rgb) * point.w / half_width;
  gl_Position = project(offset + across * corner.y * half_width);
  place = vec3(corner.y * half_width, half_width, gl_Position.w);
}
