// The numbers of assets/looks.toml and assets/effects.toml, which explain each.
#pragma once

#include <array>
#include <cstdint>
#include <glm/vec2.hpp>
#include <string>
#include <utility>
#include <vector>

#include "engine/core/faults.hpp"
#include "engine/core/layers.hpp"
#include "engine/core/maths.hpp"

namespace myriad::view {

struct Livery {
  std::string fleet;
  /// The full path of the model that is seen from the pilot's seat.
  std::string cockpit;
  glm::vec3 drive{1};
  glm::vec3 bolt{1};
  glm::vec3 shield{1};
};

struct CameraTuning {
  /// In radii of the ship.
  float distance = 0;
  float height = 0;
  float boost_distance = 0;
  float swing = 0;
  float boost_degrees = 0;
  /// How quickly a change is followed, as a share of the difference a second.
  float speed_rate = 0;
  float swing_rate = 0;
  float shake_degrees = 0;
  float death_distance = 0;
};

enum class LayerShape : std::uint8_t { glow, halo, flare, spark, streak, puff, ring, honeycomb, shard, light };

/// Particles of one kind. Lengths are in units of the effect's size.
struct Layer {
  LayerShape shape = LayerShape::glow;
  int count = 1;
  int links = 1;
  float start = 0;
  float stagger = 0;
  float life = 1;
  float scatter = 0;
  float travel = 0;
  float aim = 0;
  float carry = 0;
  glm::vec2 radius{1};
  float length = 0;
  glm::vec3 colour{1};
  bool tinted = false;
  float fade = 2;
  float opacity = 1;
  float heat = 0;
  float least_pixels = 0;
  float far_pixels = 0;
};

struct Recipe {
  std::vector<Layer> layers;
  /// Until its last particle has gone.
  float seconds = 0;
  /// Smaller on screen than this, none of its layers shows.
  float least_pixels = 0;
};

enum class EffectKind : std::uint8_t {
  muzzle,
  shield_hit,
  capital_shield_hit,
  shield_down,
  hull_hit,
  deflection,
  flak,
  blast,
  kill,
  large_blast,
  break_up,
  arrival,
  repair,
  exhaust,
  smoulder,
  blaze,
};
inline constexpr std::array<std::string_view, 16> effect_names{
    "muzzle", "shield_hit",  "capital_shield_hit", "shield_down", "hull_hit", "deflection", "flak",     "blast",
    "kill",   "large_blast", "break_up",           "arrival",     "repair",   "exhaust",    "smoulder", "blaze"};

struct Looks {
  std::vector<Livery> fleets;
  CameraTuning camera;
  float haze_distance = 0;
  float belt_haze_distance = 0;
  float belt_range = 0;
  float trail_width = 0;
  float trail_brightness = 0;
  float plume_brightness = 0;
  float glint_brightness = 0;
  float bolt_brightness = 0;
  float bolt_radius = 0;
  float bolt_seconds = 0;
  float beam_brightness = 0;
  float dust_brightness = 0;
  std::array<Recipe, effect_names.size()> recipes;

  const Recipe& recipe(EffectKind kind) const { return recipes[std::to_underlying(kind)]; }
};

Looks read_looks(const Layers& layers, Faults& faults);
/// Throws an Error that names the file, the line and the cause of the first fault.
Looks load_looks(const Layers& layers);

/// A fleet that has no livery of its own gets the first's.
const Livery& livery_of(const Looks& looks, std::string_view fleet);

}  // namespace myriad::view
