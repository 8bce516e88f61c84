#include "game/view/look/looks.hpp"

#include <algorithm>
#include <limits>

#include "engine/core/fields.hpp"

namespace myriad::view {
namespace {

constexpr float brightest = 1000;
constexpr std::array<std::string_view, 10> shape_names{"glow", "halo", "flare",     "spark", "streak",
                                                       "puff", "ring", "honeycomb", "shard", "light"};

Layer read_layer(Fields& fields) {
  Layer layer{.shape = static_cast<LayerShape>(fields.choice("shape", shape_names)),
              .life = fields.number("life", 0.01F, 60),
              .radius = fields.vec2("radius", 0, 100),
              .least_pixels = fields.number("least_pixels", 0.01F, 1000)};
  const auto optional = [&](std::string_view key, float& value, float high) {
    if (fields.has(key)) value = fields.number(key, 0, high);
  };
  optional("start", layer.start, 60);
  optional("stagger", layer.stagger, 60);
  optional("scatter", layer.scatter, 2);
  optional("travel", layer.travel, 12);
  optional("aim", layer.aim, 1);
  optional("carry", layer.carry, 100);
  optional("fade", layer.fade, 20);
  optional("opacity", layer.opacity, 1);
  optional("heat", layer.heat, 2);
  optional("far_pixels", layer.far_pixels, 100);
  if (fields.has("length")) layer.length = fields.number("length", -100, 100);
  if (fields.has("count")) layer.count = static_cast<int>(fields.count("count", 1, 500));
  if (fields.has("links")) layer.links = static_cast<int>(fields.count("links", 1, 32));
  if (fields.has("colour")) layer.colour = fields.vec3("colour", 0, brightest);
  layer.tinted = fields.has("tinted") && fields.flag("tinted");
  return layer;
}

Recipe read_recipe(Fields& fields, std::string_view name) {
  Recipe recipe{.least_pixels = std::numeric_limits<float>::max()};
  fields.tables(name, [&](Fields& table) {
    const Layer& layer = recipe.layers.emplace_back(read_layer(table));
    recipe.seconds = std::max(recipe.seconds, layer.start + layer.stagger + layer.life);
    recipe.least_pixels = std::min(recipe.least_pixels, layer.least_pixels);
  });
  return recipe;
}

CameraTuning read_camera(Fields& fields) {
  return {.distance = fields.number("distance", 1, 20),
          .height = fields.number("height", 0, 5),
          .boost_distance = fields.number("boost_distance", 0, 1),
          .swing = fields.number("swing", 0, 5),
          .boost_degrees = fields.number("boost_degrees", 0, 30),
          .speed_rate = fields.number("speed_rate", 0.1F, 100),
          .swing_rate = fields.number("swing_rate", 0.1F, 100),
          .shake_degrees = fields.number("shake_degrees", 0, 10),
          .death_distance = fields.number("death_distance", 10, 1000)};
}

std::vector<Livery> read_liveries(Fields& fleets) {
  std::vector<Livery> liveries;
  for (const std::string& name : fleets.keys()) {
    fleets.table(name, [&](Fields& fields) {
      liveries.push_back({name, fields.file("cockpit"), fields.vec3("drive", 0, 1), fields.vec3("bolt", 0, 1),
                          fields.vec3("shield", 0, 1)});
    });
  }
  return liveries;
}

}  // namespace

Looks read_looks(const Layers& layers, Faults& faults) {
  Looks looks;
  Fields::read_layered(layers, "looks.toml", faults, [&](Fields& fields) {
    looks.haze_distance = fields.number("haze_distance", 100, 1e7F);
    looks.belt_haze_distance = fields.number("belt_haze_distance", 100, 1e7F);
    looks.belt_range = fields.number("belt_range", 100, 20'000);
    looks.trail_width = fields.number("trail_width", 0, 1);
    looks.trail_brightness = fields.number("trail_brightness", 0, brightest);
    looks.plume_brightness = fields.number("plume_brightness", 0, brightest);
    looks.glint_brightness = fields.number("glint_brightness", 0, brightest);
    looks.bolt_brightness = fields.number("bolt_brightness", 0, brightest);
    looks.bolt_radius = fields.number("bolt_radius", 0, 20);
    looks.bolt_seconds = fields.number("bolt_seconds", 0, 0.1F);
    looks.beam_brightness = fields.number("beam_brightness", 0, brightest);
    looks.dust_brightness = fields.number("dust_brightness", 0, brightest);
    fields.table("camera", [&](Fields& camera) { looks.camera = read_camera(camera); });
    fields.table("fleets", [&](Fields& fleets) { looks.fleets = read_liveries(fleets); });
    if (looks.fleets.empty()) fields.reject("fleets", "must give the colours of at least one fleet");
  });
  Fields::read_layered(layers, "effects.toml", faults, [&](Fields& fields) {
    std::ranges::transform(effect_names, looks.recipes.begin(), [&](auto name) { return read_recipe(fields, name); });
  });
  return looks;
}

Looks load_looks(const Layers& layers) {
  return or_raise([&](Faults& faults) { return read_looks(layers, faults); });
}

const Livery& livery_of(const Looks& looks, std::string_view fleet) {
  const auto found = std::ranges::find(looks.fleets, fleet, &Livery::fleet);
  return found == looks.fleets.end() ? looks.fleets.front() : *found;
}

}  // namespace myriad::view
