// The last steps before a file: each removes DC, sets the level and holds the peaks under full scale.
#pragma once

#include "tools/soundsmith/dsp/signal.hpp"

namespace myriad::soundsmith {

/// A loop effect is made this much longer than it will be, to have something to cross-fade with.
inline constexpr double loop_overlap = 0.5;

/// Starts and ends in silence. Its loudest 0.1 s has the same level as every other effect's.
Channels master_one_shot(Channels sound);
/// Fades its last `loop_overlap` seconds into its start.
Channels master_loop(Channels sound);
/// Wraps what rings on after `seconds` round to the start, and sets the RMS level of the whole.
Channels master_music(Channels sound, double seconds, double decibels);

}  // namespace myriad::soundsmith
