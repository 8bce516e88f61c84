#pragma once

#include "tools/soundsmith/dsp/signal.hpp"

namespace myriad::soundsmith {

/// The resonance at which a filter has no peak.
inline constexpr double flat = std::numbers::sqrt2 / 2;

// 12 dB an octave, and stable under fast sweeps.
Signal low_pass(Signal signal, const Signal& hertz, double resonance = flat);
Signal high_pass(Signal signal, const Signal& hertz, double resonance = flat);
/// Has a gain of 1 at `hertz`.
Signal band_pass(Signal signal, const Signal& hertz, double resonance);

/// Overdrives the signal and returns it with a peak of 1. The harmonics let small speakers suggest the bass.
Signal saturate(const Signal& signal, double drive);
/// Feeds the signal back after 1 / `hertz`. A moving frequency gives the sweep of a jet going by.
Signal comb(Signal signal, const Signal& hertz, double feedback);

struct Room {
  double decay;   ///< Seconds to fall 60 dB.
  double treble;  ///< Hertz above which it dies faster.
  double wet;
};

/// The sound with its reverberation, in stereo and longer by the decay.
Channels reverberate(const Channels& dry, const Room& room);

}  // namespace myriad::soundsmith
