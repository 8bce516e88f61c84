// model::Vertex and MeshInstance, as MeshBatches feeds them.
#include "common/frame.glsl"
#include "common/maths.glsl"

layout(location = 0) in vec3 vertex_position;
layout(location = 1) in vec3 vertex_normal;
layout(location = 2) in vec4 colour_openness;
layout(location = 3) in vec4 emission_metalness;
layout(location = 4) in vec4 vertex_roughness;
layout(location = 5) in vec4 position_scale;
layout(location = 6) in vec4 orientation;
layout(location = 7) in vec4 flash_opacity;
layout(location = 8) in vec4 emission_scorch_embers_stretch;

vec3 vertex_offset() {
  vec3 scale = position_scale.w * vec3(1.0, 1.0, emission_scorch_embers_stretch.w);
  return position_scale.xyz - eye + rotate(orientation, vertex_position * scale);
}
