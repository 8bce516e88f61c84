// Audio, envelopes and frequencies are all signals, so any of them can control any other.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <numbers>
#include <vector>

namespace myriad::soundsmith {

inline constexpr int sample_rate = 48'000;
inline constexpr double turn = 2 * std::numbers::pi;

inline std::size_t samples_in(double seconds) { return static_cast<std::size_t>(std::llround(seconds * sample_rate)); }
inline double seconds_at(std::size_t sample) { return static_cast<double>(sample) / sample_rate; }
inline double gain_of(double decibels) { return std::pow(10, decibels / 20); }

struct Signal {
  Signal() = default;
  /// A constant, for use as a control.
  Signal(double value) : samples{value} {}

  std::size_t size() const { return samples.size(); }
  double seconds() const { return seconds_at(size()); }
  /// A control keeps its last value.
  double held(std::size_t index) const { return samples[std::min(index, size() - 1)]; }

  std::vector<double> samples;
};

/// Calls `sample` with each index in turn.
template <class Sample>
Signal generate(double seconds, Sample sample) {
  Signal signal;
  signal.samples.resize(samples_in(seconds));
  for (std::size_t index = 0; index < signal.size(); ++index) signal.samples[index] = sample(index);
  return signal;
}

/// Adds `sound` to `track` from the time `start`, lengthening the track if need be.
void add(Signal& track, const Signal& sound, double start = 0, double gain = 1);

Signal operator+(Signal first, const Signal& second);
Signal operator+(Signal signal, double offset);
/// The product is as long as the left side.
Signal operator*(Signal signal, const Signal& control);
Signal operator*(Signal signal, double gain);

Signal delayed(const Signal& signal, double seconds);
Signal reversed(Signal signal);
/// Scaled to a peak of 1, so that layers can be balanced by plain numbers.
Signal unit(const Signal& signal);

/// One channel, or left and right.
using Channels = std::vector<Signal>;

/// Adds `sound` to a stereo track at a `pan` from -1 (left) to 1 (right).
void add_panned(Channels& track, const Signal& sound, double start, double gain, double pan);

}  // namespace myriad::soundsmith
