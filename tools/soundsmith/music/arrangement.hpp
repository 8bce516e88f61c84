#pragma once

#include "tools/soundsmith/dsp/signal.hpp"

namespace myriad::soundsmith {

// The four layers have the same length and loop without a seam. Each is complete with only those before it.

/// Slow strings, harp, and the tune on a piano.
Channels calm_layer();
/// The running figure in the strings, a picked bass and a shaker.
Channels pulse_layer();
Channels drum_layer();
/// The tune on horns, with low brass, a choir and the violins' descant.
Channels brass_layer();

Channels victory_sting();
Channels defeat_sting();

}  // namespace myriad::soundsmith
