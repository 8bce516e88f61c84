#include "common/maths.glsl"

flat in vec3 day_colour;
flat in vec4 night_colour_opacity;
flat in vec4 sun_radius;
flat in vec2 long_axis;
out vec4 colour;

void main() {
  vec2 place = (gl_PointCoord - 0.5) * (2.0 + 1.0 / sun_radius.w);
  float spread = dot(place, place) + square(place.x * long_axis.y - place.y * long_axis.x);
  float cover = saturate((1.0 - sqrt(spread)) * sun_radius.w + 0.5);
  float day = saturate(dot(vec3(place, sqrt(saturate(1.0 - spread))), sun_radius.xyz));
#if !HDR
  day = sqrt(day);
#endif
  colour = vec4(mix(night_colour_opacity.rgb, day_colour, day), 1.0) * cover * night_colour_opacity.a;
}
