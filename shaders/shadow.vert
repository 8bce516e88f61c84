#include "common/instance.glsl"

uniform int cascade;

void main() { gl_Position = to_shadow[cascade] * vec4(vertex_offset(), 1.0); }
