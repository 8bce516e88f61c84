#include "common/frame.glsl"
#include "common/maths.glsl"

layout(location = 0) in vec4 centre_radius;
layout(location = 1) in vec4 normal_wake;
layout(location = 2) in vec4 colour_cell;

out vec2 place;
flat out vec3 light;
// The wake's width, and the number of cells in a radius.
flat out vec2 wake_cells;

void main() {
  vec3 right = normalize(cross(normal_wake.xyz, vec3(0.31, 0.83, 0.46)));
  place = corner_of(gl_VertexID);
  light = colour_cell.rgb;
  wake_cells = vec2(normal_wake.w, colour_cell.a > 0.0 ? centre_radius.w / colour_cell.a : 0.0);
  vec3 aside = right * place.x + cross(normal_wake.xyz, right) * place.y;
  gl_Position = project(centre_radius.xyz - eye + aside * centre_radius.w);
}
