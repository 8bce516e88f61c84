#pragma once

#include <compare>
#include <cstdint>

namespace myriad::entity {

inline constexpr std::uint32_t slot_bits = 20;
inline constexpr std::uint32_t max_slots = 1U << slot_bits;
inline constexpr std::uint32_t last_generation = (1U << (32 - slot_bits)) - 1;

/// Names one entity for good: no handle is ever given out twice. `Tag` keeps the handles of different tables apart.
/// The default handle names nothing.
template <class Tag>
struct Handle {
  std::uint32_t bits = 0;

  /// Small, and unique among living entities, so it can index a side array.
  constexpr std::uint32_t slot() const { return bits % max_slots; }
  constexpr std::uint32_t generation() const { return bits / max_slots; }

  constexpr explicit operator bool() const { return bits != 0; }
  constexpr auto operator<=>(const Handle&) const = default;
};

}  // namespace myriad::entity
