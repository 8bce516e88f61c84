// Bakes four billows of smoke, two by two: the slope in rg, the thickness in b, and a finer grain in a.
#include "common/maths.glsl"
#include "common/noise.glsl"

in vec2 uv;
out vec4 colour;

void main() {
  vec2 place = fract(uv * 2.0) * 2.0 - 1.0;
  float variant = dot(floor(uv * 2.0), vec2(7.0, 19.0));
  float dome = 1.0 - dot(place, place);

  // Creases between rounded lobes, at each scale.
  vec3 point = vec3(place * 0.95 * (1.25 - 0.25 * dome), variant);
  vec3 lobes = vec3(0.0);
  float weight = 0.5;
  for (int octave = 0; octave < 5 + RICH; ++octave) {
    vec4 wave = simplex(point);
    float height = sqrt(wave.w * wave.w + 0.01);
    lobes += weight * vec3(wave.xy * wave.w / height * (1.0 + 0.4 * float(octave)), height - 0.32);
    point = point * 2.1 + 3.7;
    weight *= 0.58;
  }
  float thickness = saturate(dome * 1.0 - 0.2 + lobes.z * 0.9) * smoothstep(0.0, 0.25, dome);
  vec2 slope = place * 0.8 - lobes.xy * 0.22;
  colour = vec4(0.5 + 0.35 * slope, thickness, 0.5 + 1.6 * lobes.z);
}
