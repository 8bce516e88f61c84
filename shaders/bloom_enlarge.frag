#include "common/blur.glsl"

uniform sampler2D picture;

in vec2 uv;
out vec4 colour;

// The share of each level that comes from the wider ones.
const float scatter = 0.66;

void main() { colour = vec4(blurred(picture, uv, 0.75), 1.0) * scatter; }
