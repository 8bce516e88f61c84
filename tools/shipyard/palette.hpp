// What tells the two fleets apart, beyond their shapes.
#pragma once

#include "tools/shipyard/geometry/solid.hpp"

namespace myriad::shipyard {

struct Palette {
  Paint hull;
  /// Darker armour, for undersides and structure.
  Paint frame;
  Paint livery;
  /// Thin stripes and warnings.
  Paint accent;
  /// Leading edges and blades.
  Paint edge;
  Paint glass;
  glm::vec3 drive;
  glm::vec3 window;
  /// How far the joints between plates slant back.
  float sweep;
  /// How much brighter than its paint a plate's worn bevel is.
  float wear;
};

inline const Palette concord{.hull = {{0.52, 0.52, 0.5}, 0, 0.48, Skin::armour},
                             .frame = {{0.075, 0.09, 0.115}, 0, 0.48, Skin::armour},
                             .livery = {{0.012, 0.08, 0.28}, 0, 0.48, Skin::armour},
                             .accent = {{0.8, 0.36, 0.02}, 0, 0.48, Skin::armour},
                             .edge = {{0.075, 0.09, 0.115}, 0, 0.48},
                             .glass = {{0.025, 0.07, 0.12}, 0.9, 0.14, Skin::bare, {0.001, 0.006, 0.014}},
                             .drive = {0.03, 0.42, 1},
                             .window = {0.72, 0.86, 1},
                             .sweep = 0,
                             .wear = 1};

inline const Palette dominion{.hull = {{0.068, 0.064, 0.078}, 0.35, 0.55, Skin::armour},
                              .frame = {{0.022, 0.02, 0.026}, 0.35, 0.55, Skin::armour},
                              .livery = {{0.18, 0.006, 0.008}, 0.35, 0.55, Skin::armour},
                              .accent = {{0.62, 0.54, 0.42}, 0.35, 0.55, Skin::armour},
                              .edge = {{0.3, 0.15, 0.05}, 0.7, 0.44},
                              .glass = {{0.12, 0.02, 0.005}, 0.9, 0.14, Skin::bare, {0.42, 0.035, 0.002}},
                              .drive = {1, 0.21, 0.012},
                              .window = {1, 0.36, 0.06},
                              .sweep = 0.55,
                              .wear = 3.5};

inline const Paint steel{{0.34, 0.35, 0.37}, 0.7, 0.44};
inline const Paint gunmetal{{0.075, 0.08, 0.09}, 0.7, 0.44};
inline const Paint soot{{0.012, 0.012, 0.014}, 0, 0.9};
inline const Paint machinery{{0.11, 0.115, 0.125}, 0.7, 0.44, Skin::machinery};
inline const Paint decks{{0.035, 0.039, 0.048}, 0, 0.48, Skin::decks};
inline const Paint vent{{0.012, 0.012, 0.014}, 0, 0.9, Skin::slats};

inline constexpr glm::vec3 warning_red{1, 0.04, 0.02};
inline constexpr glm::vec3 ember{1, 0.17, 0.015};

inline Paint lit(const glm::vec3& glow, Skin skin = Skin::bare) { return {soot.colour, 0, soot.roughness, skin, glow}; }

}  // namespace myriad::shipyard
