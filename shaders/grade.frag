#include "common/blur.glsl"
#include "common/frame.glsl"
#include "common/tone.glsl"

uniform sampler2D picture;
uniform sampler2D bloom;

in vec2 uv;
out vec4 colour;

// What the sun does in the lens: a level streak, and a few faint ghosts on the line through the middle.
vec3 lens_flare() {
  vec4 clip = project_direction(sun_direction);
  vec2 sun = clip.xy / max(clip.w, 1e-3);
  float in_view = clip.w > 0.0 ? inverse_smoothstep(0.85, 1.0, max(abs(sun.x), abs(sun.y))) : 0.0;
  if (in_view == 0.0) return vec3(0.0);
  // The picture itself tells how much of the sun is hidden.
  float strength = in_view * smoothstep(1.5, 14.0, luminance(textureLod(bloom, sun * 0.5 + 0.5, 0.0).rgb));
  vec2 squares = vec2(half_size.x / half_size.y, 1.0);
  vec2 place = (uv * 2.0 - 1.0) * squares;
  sun *= squares;
  vec2 aside = abs(place - sun);
  vec3 flare = vec3(0.3, 0.42, 0.7) * exp(-aside.y * 90.0 - aside.x * 2.4);
  const vec3 ghosts[4] = vec3[4](vec3(0.55, 0.05, 0.0), vec3(-0.3, 0.09, 0.5), vec3(-0.62, 0.04, 1.0), vec3(-1.05, 0.2, 0.2));
  for (int index = 0; index < ghosts.length(); ++index) {
    float radius = distance(place, sun * ghosts[index].x) / ghosts[index].y;
    vec3 tint = mix(vec3(0.004, 0.012, 0.016), vec3(0.02, 0.011, 0.004), ghosts[index].z);
    flare += tint * inverse_smoothstep(0.8, 1.0, radius) * (0.5 + radius * radius);
  }
  return flare * sun_colour * strength;
}

void main() {
  vec3 glare = blurred(bloom, uv, 0.5);
  // Bright light blooms more than dim light, which keeps the shadows clear.
  float level = luminance(glare);
  vec3 light = texture(picture, uv).rgb * 0.95 + glare * (0.07 + 0.55 * level / (level + 0.7)) + lens_flare();
  vec2 aside = uv - 0.5;
  colour = vec4(tone_map(light * (1.0 - 0.55 * dot(aside, aside))) + dither(gl_FragCoord.xy), 1.0);
}
