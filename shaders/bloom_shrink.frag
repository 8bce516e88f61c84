#include "common/blur.glsl"

uniform sampler2D picture;

in vec2 uv;
out vec4 colour;

void main() { colour = vec4(mix(texture(picture, uv).rgb, blurred(picture, uv, 1.0), 0.8), 1.0); }
