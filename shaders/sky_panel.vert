#include "common/frame.glsl"
#include "common/maths.glsl"

uniform mat3 panel;
uniform vec2 panel_size;

out vec2 uv;
flat out float dimming;

void main() {
  vec2 corner = corner_of(gl_VertexID);
  uv = 0.5 + 0.5 * corner * (1.0 - 1.0 / panel_size);
  dimming = HDR == 1 ? sky_brightness : pow(sky_brightness, 0.7);
  gl_Position = project_direction(panel * vec3(corner, 1.0));
}
