#include "common/maths.glsl"

// Two corners, measured from the picture's top left.
layout(location = 0) in vec4 run;

out vec2 uv;

void main() {
  vec2 place = mix(run.xy, run.zw, corner_of(gl_VertexID) * 0.5 + 0.5);
  uv = vec2(place.x, 1.0 - place.y);
  gl_Position = vec4(uv * 2.0 - 1.0, 0.0, 1.0);
}
