#include "common/tone.glsl"

noperspective in vec2 place;
flat in vec4 shape;
flat in vec3 light;
out vec4 colour;

void main() {
  float along = saturate(place.x / (shape.x + 1e-3));
  float radius = mix(shape.y, shape.z, along);
  vec2 aside = vec2(place.x - along * shape.x, place.y) / radius;
  float spread = dot(aside, aside);
  // A hot core in a wide halo, as far as there are pixels to show it.
  float profile = square(saturate(1.0 - spread)) / (1.0 + spread * min(radius * radius * 0.5, 28.0));
  // Seen from its end, a capsule has no length to fade along.
  float left = 1.0 - along * saturate(shape.x / (2.0 * shape.y));
  float fade = mix(shape.w, 1.0, left * left * (0.4 + 0.6 * left));
  colour = vec4(encode_glow(light * profile * fade), 0.0);
}
