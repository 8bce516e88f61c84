#pragma once

#include <vector>

#include "engine/audio/objects.hpp"

namespace myriad::audio {

/// A sound held in memory. It may be made on any thread, and outlives the Mixer that plays it.
class Clip {
 public:
  explicit Clip(const Samples& samples);

  /// The RMS level of the loudest moment from `seconds` on: how much would be lost by stopping there.
  float level_from(float seconds) const;
  const Buffer& buffer() const { return buffer_; }

 private:
  Buffer buffer_;
  std::vector<float> levels_;
};

}  // namespace myriad::audio
