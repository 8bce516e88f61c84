#include "common/tone.glsl"

in vec3 light;
in vec3 place;
out vec4 colour;

void main() {
  float spread = square(place.x / place.y);
  float profile = square(saturate(1.0 - spread)) / (1.0 + spread * mix(14.0, 1.5, smoothstep(60.0, 300.0, place.z / place.y)));
  // It thins away as it nears the camera, where it would fill the picture.
  float clear = smoothstep(10.0, 110.0, place.z / place.y);
  colour = vec4(encode_glow(max(light, 0.0) * profile * clear), 0.0);
}
