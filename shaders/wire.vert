#include "common/frame.glsl"
#include "common/tone.glsl"

layout(location = 0) in vec4 centre;
layout(location = 1) in vec4 orientation;
layout(location = 2) in vec4 extents_opacity;
layout(location = 3) in vec4 colour_on_top;

flat out vec4 tint;

void main() {
  // Twelve edges, four along each axis.
  int axis = gl_VertexID / 8;
  vec3 corner = vec3((gl_VertexID & 1) * 2 - 1, corner_of((gl_VertexID >> 1) & 3));
  corner = axis == 0 ? corner : axis == 1 ? corner.zxy : corner.yzx;
  gl_Position = project(centre.xyz - eye + rotate(orientation, corner * extents_opacity.xyz));
  // A little nearer, so that a line on a surface shows.
  gl_Position.z *= colour_on_top.a > 0.0 ? 4.0 : 1.003;
  tint = vec4(encode_surface(colour_on_top.rgb), 1.0) * extents_opacity.w;
}
