#include "common/tone.glsl"

flat in vec3 light;
out vec4 colour;

void main() {
  vec2 place = gl_PointCoord * 2.0 - 1.0;
  colour = vec4(encode_glow(light * square(square(saturate(1.0 - dot(place, place))))), 0.0);
}
