// Three numbers from -1 to 1 for a cell of the integer grid.
vec3 hash(vec3 cell) {
  uvec3 key = uvec3(ivec3(cell)) * uvec3(0x9e3779b1u, 0x85ebca77u, 0xc2b2ae3du);
  uint bits = key.x ^ key.y ^ key.z;
  bits = (bits ^ (bits >> 15)) * 0x2c1b3c6du;
  bits = (bits ^ (bits >> 13)) * 0x297a2d39u;
  return vec3(ivec3((uvec3(bits) >> uvec3(2, 12, 22)) & 1023u)) / 511.5 - 1.0;
}

vec4 corner_wavelet(vec3 cell, vec3 offset) {
  vec3 slope = hash(cell);
  float weight = max(0.5 - dot(offset, offset), 0.0);
  float ramp = dot(slope, offset);
  return weight * weight * vec4(weight * slope - 6.0 * ramp * offset, weight * ramp);
}

// Simplex noise: the gradient in xyz, and a value from about -1 to 1 in w.
vec4 simplex(vec3 point) {
  vec3 cell = floor(point + dot(point, vec3(1.0 / 3.0)));
  vec3 offset = point - cell + dot(cell, vec3(1.0 / 6.0));
  vec3 order = vec3(offset.x >= offset.y, offset.y >= offset.z, offset.z > offset.x);
  vec3 second = min(order, 1.0 - order.zxy);
  vec3 third = max(order, 1.0 - order.zxy);
  return 34.0 * (corner_wavelet(cell, offset) + corner_wavelet(cell + second, offset - second + 1.0 / 6.0) +
                 corner_wavelet(cell + third, offset - third + 1.0 / 3.0) + corner_wavelet(cell + 1.0, offset - 0.5));
}

// Octaves of simplex noise, each `gain` times as strong as the last. The gradient is tamed, for lighting.
vec4 fractal(vec3 point, int octaves, float gain) {
  vec4 sum = vec4(0.0);
  vec2 weight = vec2(0.25, 0.6);
  for (int octave = 0; octave < octaves; ++octave) {
    sum += simplex(point) * weight.xxxy;
    weight *= gain * vec2(1.35, 1.0);
    point = point * 2.07 + vec3(5.2, 1.3, 8.7);
  }
  return sum;
}
