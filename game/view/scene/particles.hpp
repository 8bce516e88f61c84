#pragma once

#include <cstdint>

#include "game/view/scene/frame.hpp"

namespace myriad::view {

/// One explosion, hit or wisp of smoke. Its particles are not stored: each frame works them out from the seed and
/// the age, so they cost nothing out of view, and look the same at any frame rate.
struct Effect {
  EffectKind kind = EffectKind::muzzle;
  /// On the battle's clock.
  float start = 0;
  glm::vec3 position{0};
  glm::vec3 direction{0, 1, 0};
  glm::vec3 velocity{0};
  glm::vec3 tint{1};
  /// In metres.
  float size = 1;
  std::uint32_t seed = 0;
};

struct ParticleCost {
  std::size_t count = 0;
  /// In pixels.
  float area = 0;
};

/// `density`, from 0 to 1, thins the effect as distance would.
void add_particles(const Frame& frame, const Effect& effect, float density, ParticleCost& cost);

}  // namespace myriad::view
