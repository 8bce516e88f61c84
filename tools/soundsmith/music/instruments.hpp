#pragma once

#include "tools/soundsmith/dsp/sources.hpp"

namespace myriad::soundsmith {

/// One note or stroke. More `force`, up to 1, makes it brighter; the player sets how loud it is.
struct Touch {
  double hertz;
  double seconds;
  double force;
  Dice dice;
};

using Instrument = Signal (*)(const Touch&);

Signal slow_strings(const Touch& touch);
Signal violins(const Touch& touch);
Signal short_strings(const Touch& touch);
Signal horns(const Touch& touch);
Signal choir(const Touch& touch);
Signal harp(const Touch& touch);
Signal piano(const Touch& touch);
Signal deep_bass(const Touch& touch);
Signal picked_bass(const Touch& touch);

Signal drum(const Touch& touch);
Signal snare(const Touch& touch);
Signal shaker(const Touch& touch);
Signal cymbal(const Touch& touch);
/// A roll that peaks as the note ends.
Signal cymbal_swell(const Touch& touch);

}  // namespace myriad::soundsmith
