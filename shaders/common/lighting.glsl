#define PASSED in
#include "common/frame.glsl"
#include "common/surface.glsl"
#include "common/tone.glsl"

struct Material {
  vec3 albedo;
  float metalness;
  float roughness;
  vec3 normal;
  vec3 glow;
};

// The sun is a disc, not a point, and that keeps a smooth surface's glint from sparkling.
const float least_roughness = 0.24;
const float sun_strength = 1.15;

#if CASCADES > 0
uniform sampler2DArrayShadow shadow_maps;

float shadow_in(int cascade) {
  float texel = 1.0 / float(textureSize(shadow_maps, 0).x);
  mat4 matrix = to_shadow[cascade];
  float texel_metres = 2.0 * texel / length(vec3(matrix[0].x, matrix[1].x, matrix[2].x));
  vec3 place = (matrix * vec4(offset + (normal * 1.8 + sun_direction) * texel_metres, 1.0)).xyz * 0.5 + 0.5;
  float lit = 0.0;
  for (int tap = 0; tap < 4; ++tap) {
    vec2 aside = mat2(0.75, 0.3, -0.3, 0.75) * corner_of(tap) * texel;
    lit += 0.25 * texture(shadow_maps, vec4(place.xy + aside, cascade, place.z));
  }
  return lit;
}

// Each cascade gives way to the next towards its edge, and the last to full light.
float sunlit() {
  float lit = 0.0;
  float left = 1.0;
  for (int cascade = 0; cascade < CASCADES && left > 0.0; ++cascade) {
    vec3 place = abs((to_shadow[cascade] * vec4(offset, 1.0)).xyz);
    float weight = left * inverse_smoothstep(0.85, 0.98, max(place.x, max(place.y, place.z)));
    if (weight > 0.0) lit += weight * shadow_in(cascade);
    left -= weight;
  }
  return lit + left;
}
#else
// Without shadow maps, the baked occlusion keeps the sun out of tunnels and trenches.
float sunlit() { return smoothstep(0.05, 0.55, paint.a); }
#endif

// Lambert and GGX, for light from one direction.
vec3 reflected(Material material, vec3 to_eye, vec3 to_light) {
  vec3 halfway = normalize(to_eye + to_light);
  float alpha = square(max(material.roughness, least_roughness));
  float peak = square(dot(material.normal, halfway)) * (alpha * alpha - 1.0) + 1.0;
  float along = max(dot(to_light, halfway), 0.25);
  float lobe = square(alpha / (peak * along)) * 0.25;
  vec3 specular = mix(vec3(0.04), material.albedo, material.metalness);
  specular += square(square(1.0 - along)) * (1.0 - along) * (1.0 - material.roughness) * 0.3;
  return (material.albedo * (1.0 - 0.7 * material.metalness) + specular * min(lobe, 24.0)) *
         saturate(dot(material.normal, to_light));
}

// The way to a flash in xyz, and its strength here in w.
vec4 flash_from(Light light) {
  vec3 towards = light.offset - offset;
  float spread = dot(towards, towards) / square(light.range);
  return vec4(normalize(towards), square(saturate(1.0 - spread)) / (1.0 + 12.0 * spread));
}

#if RICH
uniform samplerCube reflection;

vec3 ambient_and_flashes(Material material, vec3 to_eye) {
  float rim = 1.0 - saturate(dot(material.normal, to_eye));
  vec3 specular = mix(vec3(0.05), material.albedo, material.metalness);
  specular += square(square(rim)) * (1.0 - material.roughness);
  vec3 mirrored = textureLod(reflection, reflect(-to_eye, material.normal), 1.0 + 5.0 * material.roughness).rgb;
  vec3 light = material.albedo * fill_on(material.normal, to_eye) * (1.0 - 0.6 * material.metalness);
  light = (light + specular * mirrored * fill) * paint.a + flash_embers.rgb * (0.15 + rim * rim);
  for (int index = 0; index < light_count; ++index) {
    vec4 flash = flash_from(lights[index]);
    light += lights[index].colour * flash.w * reflected(material, to_eye, flash.xyz);
  }
  return light;
}
#else
vec3 ambient_and_flashes(Material material, vec3 to_eye) {
  vec3 light = sky_fill;
  for (int index = 0; index < LIGHTS; ++index) {
    vec4 flash = flash_from(lights[index]);
    light += lights[index].colour * flash.w * saturate(dot(material.normal, flash.xyz));
  }
  return material.albedo * light;
}
#endif

vec3 shade(Material material) {
  vec3 to_eye = normalize(-offset);
  vec3 sun = sun_colour * sun_strength * sunlit() * (0.55 + 0.45 * paint.a);
  vec3 light = sun * reflected(material, to_eye, sun_direction) + ambient_and_flashes(material, to_eye);
  // With multisampling a thin triangle is shaded beyond its edges, where values can leave their range.
  return clamp(light * own_light.a + material.glow, 0.0, 30.0);
}
