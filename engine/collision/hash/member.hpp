#pragma once

#include "engine/collision/body.hpp"

namespace myriad::collision {

/// A body's index with a digest of its layers, so that a query can pass it over without loading it.
struct Member {
  static constexpr int digest_shift = 24;
  static constexpr std::uint32_t index_mask = (1U << digest_shift) - 1;
  static_assert(max_bodies < index_mask);

  /// Sets of layers that meet have digests that meet.
  static constexpr std::uint32_t digest_of(Layers layers) {
    return (std::uint32_t{layers} | std::uint32_t{layers} >> 8U) << digest_shift;
  }

  std::uint32_t bits;

  constexpr BodyId body() const { return bits & index_mask; }
  constexpr bool may_be_on(Layers layers) const { return (bits & digest_of(layers)) != 0; }
  bool operator==(const Member&) const = default;
};

inline constexpr Member nobody{Member::index_mask};

constexpr Member member_of(BodyId index, Layers layers) { return {index | Member::digest_of(layers)}; }

}  // namespace myriad::collision
