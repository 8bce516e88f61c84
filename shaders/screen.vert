#include "common/maths.glsl"

out vec2 uv;

void main() {
  vec2 corner = corner_of(gl_VertexID);
  uv = corner * 0.5 + 0.5;
  gl_Position = vec4(corner, 0.0, 1.0);
}
