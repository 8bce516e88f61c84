// What came out of a loopback device, and ways to measure it.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <complex>
#include <filesystem>
#include <numbers>
#include <span>
#include <vector>

#include "engine/audio/device.hpp"

namespace myriad::audio {

inline constexpr double radians_per_sample = 2 * std::numbers::pi / Device::sample_rate;

inline double decibels(double gain) { return 20 * std::log10(std::max(gain, 1e-9)); }

inline double level_of(std::span<const float> samples) {
  double energy = 0;
  for (const double sample : samples) energy += sample * sample;
  return decibels(std::sqrt(energy / static_cast<double>(samples.size())));
}

inline float peak_of(std::span<const float> samples) {
  const auto [lowest, highest] = std::ranges::minmax(samples);
  return std::max(-lowest, highest);
}

/// The change from each sample to the next: a click stands out in it, and its level measures the treble.
inline std::vector<float> steps_of(std::span<const float> samples) {
  std::vector<float> steps;
  for (std::size_t index = 1; index < samples.size(); ++index) steps.push_back(samples[index] - samples[index - 1]);
  return steps;
}

struct Recording {
  void record(Device& device, float seconds) {
    std::vector<float> samples(2 * static_cast<std::size_t>(std::lround(seconds * Device::sample_rate)));
    device.render(samples);
    for (std::size_t index = 0; index < samples.size(); index += 2) {
      left.push_back(samples[index]);
      right.push_back(samples[index + 1]);
    }
  }

  double level() const {
    return 10 * std::log10((std::pow(10, level_of(left) / 10) + std::pow(10, level_of(right) / 10)) / 2);
  }
  /// How many decibels louder the right is.
  double balance() const { return level_of(right) - level_of(left); }
  float peak() const { return std::max(peak_of(left), peak_of(right)); }

  double level_at(int hertz) const {
    const std::complex<double> step = std::polar(1.0, radians_per_sample * hertz);
    std::complex<double> sum;
    for (std::size_t index = 0; index < left.size(); ++index) sum = sum * step + double{left[index] + right[index]};
    return decibels(std::abs(sum) / static_cast<double>(left.size()));
  }

  int strongest_pitch(int lowest, int highest) const {
    std::vector<double> levels;
    for (int hertz = lowest; hertz <= highest; ++hertz) levels.push_back(level_at(hertz));
    return lowest + static_cast<int>(std::ranges::max_element(levels) - levels.begin());
  }

  std::vector<float> left;
  std::vector<float> right;
};

/// An empty folder for the running test.
class Scratch {
 public:
  Scratch() { std::filesystem::create_directories(path); }
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch() { std::filesystem::remove_all(path); }

  const std::filesystem::path path =
      std::filesystem::temp_directory_path() / ("myriad-sound-" + std::to_string(getpid()));
};

}  // namespace myriad::audio
