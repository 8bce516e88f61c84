// Averages the samples as the eye will see them: a plain mean would let one bright sample undo the anti-aliasing.
#include "common/maths.glsl"

uniform sampler2DMS picture;

out vec4 colour;

void main() {
  vec4 sum = vec4(0.0);
  for (int index = 0; index < SAMPLES; ++index) {
    vec3 light = texelFetch(picture, ivec2(gl_FragCoord.xy), index).rgb;
    light = any(isnan(light)) ? vec3(0.0) : clamp(light, 0.0, 60.0);
    sum += vec4(light, 1.0) / (0.4 + luminance(light));
  }
  colour = sum / sum.a;
}
