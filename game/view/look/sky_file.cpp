#include "game/view/look/sky_file.hpp"

#include <cmath>
#include <format>

#include "engine/core/fields.hpp"

namespace myriad::view {
namespace {

/// A flat panel cannot hold rings that span much more of the sky.
constexpr float widest_ring_sine = 0.85F;

/// Written as degrees to the right of -Z, and degrees up.
glm::vec3 direction(Fields& fields, std::string_view key) {
  const glm::vec2 angles = glm::radians(fields.vec2(key, -180, 180));
  return {std::sin(angles.x) * std::cos(angles.y), std::sin(angles.y), -std::cos(angles.x) * std::cos(angles.y)};
}

glm::vec3 colour(Fields& fields, std::string_view key) { return fields.vec3(key, 0, 10); }

render::Nebula read_nebula(Fields& fields) {
  render::Nebula nebula{.seed = fields.number("seed", 0, 100),
                        .base = colour(fields, "base"),
                        .dust = colour(fields, "dust"),
                        .lane_axis = direction(fields, "lane_axis"),
                        .lane_width = fields.radians("lane_width", 1, 90)};
  fields.tables("glows", [&](Fields& glow) {
    nebula.glows.push_back({direction(glow, "direction"), glow.radians("angle", 1, 180), colour(glow, "colour")});
  });
  if (nebula.glows.size() > render::max_sky_glows) {
    fields.reject("glows", std::format("may have at most {} entries", render::max_sky_glows));
  }
  return nebula;
}

render::Planet read_planet(Fields& fields) {
  const render::Planet planet{.direction = direction(fields, "direction"),
                              .angle = fields.radians("angle", 1, 40),
                              .axis = direction(fields, "axis"),
                              .colours = {colour(fields, "low"), colour(fields, "middle"), colour(fields, "high")},
                              .atmosphere = colour(fields, "atmosphere"),
                              .banding = fields.number("banding", 0, 1),
                              .rings = fields.number("rings", 0, 4)};
  if (planet.rings * std::sin(planet.angle) > widest_ring_sine)
    fields.reject("rings", "are too wide for a planet this near");
  return planet;
}

}  // namespace

render::Sky read_sky(const Layers& layers, std::string_view name, Faults& faults) {
  render::Sky sky;
  Fields::read_layered(layers, std::format("skies/{}.toml", name), faults, [&](Fields& fields) {
    sky.fill = fields.number("fill", 0, 20);
    fields.table("sun", [&](Fields& sun) { sky.sun = {direction(sun, "direction"), colour(sun, "colour")}; });
    fields.table("nebula", [&](Fields& nebula) { sky.nebula = read_nebula(nebula); });
    fields.table("planet", [&](Fields& planet) { sky.planet = read_planet(planet); });
  });
  return sky;
}

render::Sky load_sky(const Layers& layers, std::string_view name) {
  return or_raise([&](Faults& faults) { return read_sky(layers, name, faults); });
}

}  // namespace myriad::view
