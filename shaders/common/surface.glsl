// What mesh.vert hands to the fragment shaders. The includer defines PASSED as `in` or `out`.
PASSED vec3 offset;
PASSED vec3 local_position;
PASSED vec3 normal;
// The albedo, and the share of the sky in sight.
PASSED vec4 paint;
// The light that does not depend on the pixel, and the share of the rest that gets through the haze.
PASSED vec4 own_light;
// Metalness, roughness, soot and opacity.
PASSED vec4 finish;
flat PASSED vec4 turn;
#if RICH
PASSED vec3 local_normal;
flat PASSED vec4 flash_embers;
#else
// From the sky, which changes too slowly to be worth a sum for each pixel.
PASSED vec3 sky_fill;
#endif
