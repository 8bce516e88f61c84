#include "engine/audio/clip.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>

namespace myriad::audio {
namespace {

constexpr int windows_per_second = 10;

}  // namespace

Clip::Clip(const Samples& samples) {
  buffer_.fill(samples);

  const auto window = static_cast<std::size_t>(std::max(1, samples.rate * samples.channels / windows_per_second));
  const std::span values(samples.values);
  levels_.resize(values.size() / window + 1);
  float loudest = 0;
  for (std::size_t index = levels_.size(); index-- > 0;) {
    const auto part = values.subspan(index * window, std::min(window, values.size() - index * window));
    const float energy = std::transform_reduce(part.begin(), part.end(), part.begin(), 0.0F);
    loudest = std::max(loudest, std::sqrt(energy / static_cast<float>(window)));
    levels_[index] = loudest;
  }
}

float Clip::level_from(float seconds) const {
  return levels_[std::min(levels_.size() - 1, static_cast<std::size_t>(seconds * windows_per_second))];
}

}  // namespace myriad::audio
