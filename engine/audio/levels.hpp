#pragma once

#include <cmath>

namespace myriad::audio {

inline float gain_of(float decibels) { return std::pow(10.0F, decibels / 20); }

/// 1 at the source, 3 dB down at `reach`, and 6 dB down with each doubling of distance far beyond it.
inline float attenuation(float distance_squared, float reach) {
  return reach / std::sqrt(reach * reach + distance_squared);
}

/// Moves `value` towards `target`, 63% of the way in `lag` seconds, at any frame rate.
inline void follow(float& value, float target, float seconds, float lag) {
  value = std::lerp(target, value, std::exp(-seconds / lag));
}

}  // namespace myriad::audio
