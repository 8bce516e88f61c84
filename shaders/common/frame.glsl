// FrameBlock in engine/render/passes/frame_block.hpp. An "offset" is a world position relative to the eye.
struct Light {
  vec3 offset;
  float range;
  vec3 colour;
};

layout(std140) uniform Frame {
  mat3 to_view;
  vec3 eye;
  float near_distance;
  vec2 focal_length;
  vec2 half_size;
  vec3 sun_direction;
  float haze_density;
  vec3 sun_colour;
  float fill;
  vec4 sky_light[6];
  mat4 to_shadow[3];
  Light lights[12];
  int light_count;
  float sky_brightness;
};

vec4 project_view(vec3 view) { return vec4(view.xy * focal_length, near_distance, -view.z); }
vec4 project(vec3 offset) { return project_view(to_view * offset); }

vec4 project_direction(vec3 direction) {
  vec3 view = to_view * direction;
  return vec4(view.xy * focal_length, 0.0, -view.z);
}

// The width of a pixel at a depth, in metres.
float pixel_at(float depth) { return depth / (focal_length.y * half_size.y); }

// The sky's light, averaged widely round a unit direction.
vec3 sky_towards(vec3 direction) {
  vec3 ahead = max(direction, 0.0);
  vec3 behind = min(direction, 0.0);
  ahead *= ahead;
  behind *= behind;
  return ahead.x * sky_light[0].rgb + behind.x * sky_light[1].rgb + ahead.y * sky_light[2].rgb +
         behind.y * sky_light[3].rgb + ahead.z * sky_light[4].rgb + behind.z * sky_light[5].rgb;
}

// The sky's light on a surface. A cinematographer's fill is added, from against the sun and from beside the camera,
// since the nebula alone leaves a shape in shadow flat.
vec3 fill_on(vec3 normal, vec3 to_eye) {
  float lamp = max(dot(normal, normalize(to_eye * 0.9 - sun_direction)), 0.0);
  return sky_towards(normal) * fill + vec3(0.1, 0.125, 0.17) * lamp * lamp;
}

// The haze before a point: its colour, premultiplied, and how much it hides.
vec4 haze_before(vec3 offset) {
  float range = length(offset) + 1e-3;
  float cover = 0.8 * (1.0 - exp(-range * haze_density));
  return vec4(sky_towards(offset / range) * sky_brightness, 1.0) * cover;
}
