#include "common/frame.glsl"

layout(location = 0) in vec4 position_radius;
layout(location = 1) in vec4 tint;

flat out vec3 light;

void main() {
  gl_Position = project(position_radius.xyz - eye);
  gl_PointSize = 2.0 * position_radius.w * max(sqrt(half_size.y / 360.0), 1.0);
  light = tint.rgb;
}
