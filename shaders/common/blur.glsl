#include "common/maths.glsl"

// Four filtered taps, `reach` texels out along the diagonals.
vec3 blurred(sampler2D picture, vec2 uv, float reach) {
  vec2 aside = reach / vec2(textureSize(picture, 0));
  vec3 sum = vec3(0.0);
  for (int tap = 0; tap < 4; ++tap) sum += texture(picture, uv + corner_of(tap) * aside).rgb;
  return sum / 4.0;
}
