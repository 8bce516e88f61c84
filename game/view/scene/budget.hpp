#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "engine/render/quality.hpp"

namespace myriad::view {

/// The most that a frame may spend on each kind of thing, however large the battle.
struct Budget {
  /// Explosions and the like that are alive, in view or not.
  std::size_t effects;
  std::size_t particles;
  /// The particles' area, in screens.
  float overdraw;
  std::size_t glints;
  std::size_t trails;
  std::size_t trail_points;
  std::size_t bolts;
  std::size_t dust_motes;
  /// Radii on screen below which a ship is only a glint, and a rock only a speck.
  float least_ship_pixels;
  float least_rock_pixels;
};

inline const Budget& budget_of(render::Quality quality) {
  static constexpr std::array<Budget, 3> budgets{{
      {.effects = 1000,
       .particles = 1500,
       .overdraw = 1.8F,
       .glints = 14'000,
       .trails = 1200,
       .trail_points = 4000,
       .bolts = 1200,
       .dust_motes = 400,
       .least_ship_pixels = 2,
       .least_rock_pixels = 6},
      {.effects = 3000,
       .particles = 4000,
       .overdraw = 12,
       .glints = 50'000,
       .trails = 5000,
       .trail_points = 14'000,
       .bolts = 5000,
       .dust_motes = 700,
       .least_ship_pixels = 1.5F,
       .least_rock_pixels = 3},
      {.effects = 5000,
       .particles = 8000,
       .overdraw = 40,
       .glints = 200'000,
       .trails = 10'000,
       .trail_points = 24'000,
       .bolts = 12'000,
       .dust_motes = 900,
       .least_ship_pixels = 1.4F,
       .least_rock_pixels = 2},
  }};
  return budgets.at(static_cast<std::size_t>(quality));
}

/// A fixed number from 0 to 1 for each slot, evenly spread. Those with high lots are thinned first.
inline float lot_of(std::uint32_t slot) { return static_cast<float>(slot * 0x9e3779b1U) * 0x1p-32F; }

/// Thins a crowd of things until it fits its budget. It moves by degrees, so that nothing flickers.
class Thinning {
 public:
  /// From 0 to 1: how much of the crowd to draw.
  float share() const { return share_; }

  /// `load` is what the last frame spent over what it may.
  void adapt(float load) { share_ = std::clamp(share_ * std::clamp(1 / (load + 1e-3F), 0.8F, 1.03F), 0.02F, 1.0F); }

 private:
  float share_ = 1;
};

}  // namespace myriad::view
