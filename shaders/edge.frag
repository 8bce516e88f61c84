// Finds the slope of the brightness from four taps, and blurs at right angles to it with two more.
#include "common/maths.glsl"

uniform sampler2D picture;

in vec2 uv;
out vec4 colour;

const float least_contrast = 0.035;

void main() {
  vec2 texel = 1.0 / vec2(textureSize(picture, 0));
  vec2 slope = vec2(0.0);
  vec4 mean = vec4(0.0);
  for (int tap = 0; tap < 4; ++tap) {
    vec4 corner = texture(picture, uv + 0.5 * texel * corner_of(tap));
    slope += corner_of(tap) * luminance(corner.rgb);
    mean += 0.25 * corner;
  }
  // The closer an edge runs to a row or a column, the longer its steps, and the farther the blur reaches.
  float steepness = length(slope) + 1e-5;
  float reach = clamp(0.3 * steepness / (min(abs(slope.x), abs(slope.y)) + 1e-5), 0.6, 1.5);
  vec2 along = vec2(-slope.y, slope.x) / steepness * texel * reach * smoothstep(least_contrast, 3.0 * least_contrast, steepness);
  colour = 0.5 * (texture(picture, uv + along) + texture(picture, uv - along));
  // A lone pixel has no slope, and is softened all round.
  colour = mix(colour, mean, saturate(6.0 * abs(luminance(colour.rgb - mean.rgb)) - 1.5 * steepness - 0.15));
}
