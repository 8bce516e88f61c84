#include "tools/soundsmith/dsp/mastering.hpp"

#include <numeric>

#include "tools/soundsmith/dsp/filters.hpp"
#include "tools/soundsmith/dsp/sources.hpp"

namespace myriad::soundsmith {
namespace {

constexpr double effect_decibels = -12;
constexpr double loop_decibels = -16;
constexpr double peak_decibels = -3;  // Leaves room for the codec's overshoot.

void remove_dc(Channels& sound) {
  constexpr double lowest_hertz = 28;
  const std::size_t length = std::max(sound.front().size(), sound.back().size());
  for (Signal& channel : sound) {
    channel.samples.resize(length);
    channel = high_pass(channel, lowest_hertz);
  }
}

/// The RMS level of the loudest stretch of `window` samples.
double loudest_level(const Channels& sound, std::size_t window) {
  std::vector<double> energy(sound.front().size() + window);
  for (const Signal& channel : sound) {
    for (std::size_t index = 0; index < channel.size(); ++index)
      energy[index + 1] += std::pow(channel.samples[index], 2);
  }
  std::partial_sum(energy.begin(), energy.end(), energy.begin());
  double most = 0;
  for (std::size_t end = window; end < energy.size(); ++end) most = std::max(most, energy[end] - energy[end - window]);
  return std::sqrt(most / static_cast<double>(window * sound.size()));
}

/// The gain dips smoothly ahead of each peak, and treats the sound as a ring so that a loop keeps its seam.
void limit_peaks(Channels& sound) {
  constexpr double attack_step = 1 / (0.004 * sample_rate);
  constexpr double release_step = 1 / (0.06 * sample_rate);
  const double peak = gain_of(peak_decibels);
  const std::size_t length = sound.front().size();
  Signal gain;
  gain.samples.resize(length);
  std::vector<double>& gains = gain.samples;
  for (std::size_t index = 0; index < length; ++index) {
    gains[index] =
        peak / std::max({peak, std::abs(sound.front().samples[index]), std::abs(sound.back().samples[index])});
  }
  for (std::size_t step = 1; step < 2 * length; ++step) {
    gains[step % length] = std::min(gains[step % length], gains[(step - 1) % length] + release_step);
  }
  for (std::size_t step = 2 * length - 1; step-- > 0;) {
    gains[step % length] = std::min(gains[step % length], gains[(step + 1) % length] + attack_step);
  }
  for (Signal& channel : sound) channel = channel * gain;
}

void set_level(Channels& sound, std::size_t window, double decibels) {
  const double gain = gain_of(decibels) / loudest_level(sound, window);
  for (Signal& channel : sound) channel = channel * gain;
  limit_peaks(sound);
}

void wrap(Signal& channel, std::size_t length) {
  for (std::size_t index = length; index < channel.size(); ++index) {
    channel.samples[index % length] += channel.samples[index];
  }
  channel.samples.resize(length);
}

}  // namespace

Channels master_one_shot(Channels sound) {
  constexpr double silence_decibels = -54;
  constexpr double lead_in = 0.003;  // The codec smears an attack backwards, and that must not reach the first sample.
  constexpr double fade_share = 0.15;
  remove_dc(sound);
  set_level(sound, samples_in(0.1), effect_decibels);

  const double silence = gain_of(silence_decibels);
  const std::vector<double>& samples = sound.front().samples;
  const auto last =
      std::find_if(samples.rbegin(), samples.rend(), [&](double each) { return std::abs(each) > silence; });
  const double seconds = seconds_at(static_cast<std::size_t>(samples.rend() - last));
  const Signal envelope = gate(0.0003, seconds * (1 - fade_share), seconds * fade_share);
  for (Signal& channel : sound) channel = delayed(envelope * channel, lead_in);
  return sound;
}

Channels master_loop(Channels sound) {
  remove_dc(sound);
  const std::size_t overlap = samples_in(loop_overlap);
  const std::size_t length = sound.front().size() - overlap;
  for (Signal& channel : sound) {
    for (std::size_t index = 0; index < overlap; ++index) {
      const double angle = turn / 4 * seconds_at(index) / loop_overlap;
      channel.samples[index] *= std::sin(angle);
      channel.samples[length + index] *= std::cos(angle);
    }
    wrap(channel, length);
  }
  set_level(sound, length, loop_decibels);
  return sound;
}

Channels master_music(Channels sound, double seconds, double decibels) {
  remove_dc(sound);
  for (Signal& channel : sound) wrap(channel, samples_in(seconds));
  set_level(sound, samples_in(seconds), decibels);
  return sound;
}

}  // namespace myriad::soundsmith
