// Lays a capsule out in pixels, so that it is round from the end and never thinner than the pixel grid.
#include "common/frame.glsl"
#include "common/maths.glsl"

layout(location = 0) in vec4 head_radius;
layout(location = 1) in vec4 tail_radius;
layout(location = 2) in vec4 colour_tail;

// In pixels: along the capsule from its head, and across it.
noperspective out vec2 place;
// The length, the head's radius, the tail's radius, and the tail's brightness.
flat out vec4 shape;
flat out vec3 light;

const float least_radius = 1.7;
const float nearest = 0.6;

// Moves an end that is behind the camera along the capsule until it is in front.
vec4 clipped(vec4 end, vec4 other) {
  return end.z > -nearest ? mix(end, other, (end.z + nearest) / max(end.z - other.z, 1e-6)) : end;
}

void main() {
  vec4 ends[2] = vec4[2](vec4(to_view * (head_radius.xyz - eye), head_radius.w),
                         vec4(to_view * (tail_radius.xyz - eye), tail_radius.w));
  vec4 head = clipped(ends[0], ends[1]);
  vec4 tail = clipped(ends[1], ends[0]);
  vec2 depth = -vec2(head.z, tail.z);
  vec2 from = head.xy * focal_length * half_size / depth.x;
  vec2 to = tail.xy * focal_length * half_size / depth.y;
  vec2 true_radius = vec2(head.w / pixel_at(depth.x), tail.w / pixel_at(depth.y));
  vec2 radius = clamp(true_radius, least_radius * max(half_size.y / 540.0, 1.0), half_size.y * 1.5);
  float span = distance(from, to);
  vec2 along = span > 1e-3 ? (to - from) / span : vec2(1.0, 0.0);

  // A glow that the camera is inside would only wash the picture out.
  vec2 strength = min(true_radius / radius, 1.0) * smoothstep(0.4, 2.0, depth / max(vec2(head.w, tail.w), 1e-3));
  strength = max(strength * vec2(1.0, colour_tail.a), 1e-5);
  light = colour_tail.rgb * strength.x;
  shape = vec4(span, radius, strength.y / strength.x);

  vec2 corner = corner_of(gl_VertexID);
  bool at_head = corner.x < 0.0;
  place = vec2(at_head ? -radius.x : span + radius.y, corner.y * max(radius.x, radius.y));
  vec2 pixel = from + along * place.x + vec2(-along.y, along.x) * place.y;
  // Lifted towards the camera, so that the surface that it lies on does not cut it in half.
  float lifted = max(at_head ? depth.x - 0.7 * head.w : depth.y - 0.7 * tail.w, 0.5 * nearest);
  bool behind = min(ends[0].z, ends[1].z) > -nearest;
  gl_Position = behind ? vec4(2.0, 2.0, 0.0, 1.0) : vec4(pixel / half_size, near_distance / lifted, 1.0);
}
