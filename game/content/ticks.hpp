#pragma once

#include <cstdint>

namespace myriad::content {

inline constexpr std::uint32_t ticks_per_second = 60;
inline constexpr float tick_seconds = 1.0F / ticks_per_second;

/// To the nearest tick.
constexpr std::uint32_t to_ticks(float seconds) {
  return (static_cast<std::uint32_t>(seconds * 2 * ticks_per_second) + 1) / 2;
}
constexpr float to_seconds(std::uint32_t ticks) { return static_cast<float>(ticks) / ticks_per_second; }

}  // namespace myriad::content
