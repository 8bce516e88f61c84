#pragma once

#include <cstdint>

#include "engine/core/maths.hpp"

namespace myriad {

/// SplitMix64's finaliser: every input bit reaches every output bit.
constexpr std::uint64_t mix_bits(std::uint64_t bits) {
  bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
  bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
  return bits ^ (bits >> 31U);
}

/// Random numbers that are the same on every compiler and CPU, unlike the standard distributions.
/// Draw once a statement or inside braces: the order of a call's arguments differs between compilers.
class Random {
 public:
  /// Cheap enough to make one for each (seed, tick, entity), so that threads share no state.
  constexpr explicit Random(std::uint64_t seed, std::uint64_t stream = 0, std::uint64_t substream = 0)
      : state_(mix_bits(mix_bits(mix_bits(seed + stride) + stream) + substream)) {}

  constexpr std::uint64_t bits() { return mix_bits(state_ += stride); }
  /// In [0, count).
  constexpr std::uint32_t below(std::uint32_t count) {
    return static_cast<std::uint32_t>(((bits() >> 32U) * count) >> 32U);
  }
  /// In [0, 1).
  constexpr float unit() { return static_cast<float>(bits() >> 40U) * 0x1p-24F; }
  constexpr float between(float low, float high) { return low + (high - low) * unit(); }
  constexpr bool chance(float probability) { return unit() < probability; }

  /// In the cube from -1 to 1.
  glm::vec3 in_cube() { return {between(-1, 1), between(-1, 1), between(-1, 1)}; }
  /// In the ball of radius 1.
  glm::vec3 in_ball() {
    for (;;) {
      if (const glm::vec3 point = in_cube(); length_squared(point) <= 1) return point;
    }
  }
  glm::vec3 direction() { return direction_or(in_ball(), {0, 0, -1}); }
  glm::quat orientation() {
    for (;;) {
      const glm::quat point{between(-1, 1), in_cube()};
      if (glm::dot(point, point) <= 1) return glm::normalize(point);
    }
  }

 private:
  static constexpr std::uint64_t stride = 0x9e3779b97f4a7c15U;
  std::uint64_t state_;
};

}  // namespace myriad
