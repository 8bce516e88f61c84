const float pi = 3.14159265;

float saturate(float x) { return clamp(x, 0.0, 1.0); }
float square(float x) { return x * x; }
float luminance(vec3 colour) { return dot(colour, vec3(0.25, 0.65, 0.1)); }

vec3 rotate(vec4 quaternion, vec3 v) {
  return v + 2.0 * cross(quaternion.xyz, cross(quaternion.xyz, v) + quaternion.w * v);
}

// From (-1, -1) to (1, 1), for the four vertices of a strip.
vec2 corner_of(int vertex) { return vec2(vertex & 1, vertex >> 1) * 2.0 - 1.0; }

// Falls from 1 at low to 0 at high. GLSL leaves smoothstep undefined when its edges are reversed.
float inverse_smoothstep(float low, float high, float x) { return 1.0 - smoothstep(low, high, x); }
