#include "tools/soundsmith/dsp/signal.hpp"

namespace myriad::soundsmith {

void add(Signal& track, const Signal& sound, double start, double gain) {
  const std::size_t first = samples_in(start);
  track.samples.resize(std::max(track.size(), first + sound.size()));
  for (std::size_t index = 0; index < sound.size(); ++index)
    track.samples[first + index] += sound.samples[index] * gain;
}

Signal operator+(Signal first, const Signal& second) {
  add(first, second);
  return first;
}

Signal operator+(Signal signal, double offset) {
  for (double& sample : signal.samples) sample += offset;
  return signal;
}

Signal operator*(Signal signal, const Signal& control) {
  for (std::size_t index = 0; index < signal.size(); ++index) signal.samples[index] *= control.held(index);
  return signal;
}

Signal operator*(Signal signal, double gain) {
  for (double& sample : signal.samples) sample *= gain;
  return signal;
}

Signal delayed(const Signal& signal, double seconds) {
  Signal later;
  add(later, signal, seconds);
  return later;
}

Signal reversed(Signal signal) {
  std::ranges::reverse(signal.samples);
  return signal;
}

Signal unit(const Signal& signal) {
  const auto [lowest, highest] = std::ranges::minmax(signal.samples);
  return signal * (1 / std::max(-lowest, highest));
}

void add_panned(Channels& track, const Signal& sound, double start, double gain, double pan) {
  const double angle = (pan + 1) * turn / 8;
  track.resize(2);
  add(track[0], sound, start, gain * std::cos(angle));
  add(track[1], sound, start, gain * std::sin(angle));
}

}  // namespace myriad::soundsmith
