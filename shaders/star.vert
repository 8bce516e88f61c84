#include "common/frame.glsl"

layout(location = 0) in vec4 direction_brightness;
layout(location = 1) in vec4 tint;

flat out vec3 light;
flat out vec2 size_spikes;

void main() {
  // Most are faint and a few are brilliant.
  float brightness = 0.06 / pow(1.0005 - direction_brightness.w, 0.8);
  float scale = max(half_size.y / 450.0, 1.0);
  float spikes = smoothstep(1.5, 8.0, brightness);
  gl_PointSize = (3.0 + 22.0 * spikes) * scale;
  gl_Position = project_direction(direction_brightness.xyz);
  light = brightness * sky_brightness * sky_brightness * min(half_size.y * half_size.y / 250000.0, 1.0) * mix(vec3(0.6, 0.8, 1.3), vec3(1.3, 0.9, 0.6), tint.w);
  size_spikes = vec2(gl_PointSize / scale, spikes);
}
