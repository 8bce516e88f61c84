// The layers that effects are stacked from. Each has a peak of about 1, except the thump.
#pragma once

#include "tools/soundsmith/dsp/filters.hpp"
#include "tools/soundsmith/dsp/sources.hpp"

namespace myriad::soundsmith {

/// Weight: an overdriven sine that drops in pitch. It peaks at 0.55, where it has about the power of the others.
Signal thump(double from, double to, double seconds);
/// Attack: a short burst of noise round one frequency.
Signal snap(double hertz, double seconds, Dice dice);
/// Fire: turbulent noise that darkens as it dies.
Signal roar(double from, double to, double attack, double seconds, Dice dice);
/// Energy: a falling, growling tone.
Signal zap(double from, double to, double seconds, Dice dice);
/// A struck plate, whose modes share no fundamental.
Signal metal(double hertz, double seconds, Dice dice);
/// A shower of fragments that thins out.
Signal debris(double hertz, double per_second, double seconds, Dice dice);
/// Rushing air that follows `hertz`, under `envelope`.
Signal whoosh(const Signal& hertz, const Signal& envelope, Dice dice);
/// An instrument panel's voice: a glassy note with a beat in it and a tick at its start.
Signal chime(double hertz, double seconds, Dice dice);

/// Mono, to be placed in the battle, with a tail of `decay` seconds.
Channels outside(const Signal& dry, double decay, double wet);
/// Stereo, to be heard from the pilot's seat.
Channels inside(const Signal& dry, double decay, double wet);

}  // namespace myriad::soundsmith
