#pragma once

#include <array>
#include <future>
#include <span>
#include <string>
#include <vector>

#include "engine/audio/objects.hpp"

namespace myriad::audio {

/// Loops several files of equal length in step, sample for sample, each at its own gain. Decodes on another thread.
class LayeredStream {
 public:
  /// Throws an Error if a file cannot be read or does not match the first.
  explicit LayeredStream(std::span<const std::string> paths);

  /// Call once a frame, with a gain for each layer. After a stall of some seconds the layers start again together.
  void update(std::span<const float> gains, float treble);

 private:
  static constexpr std::size_t queue_length = 12;

  struct Layer {
    SoundFile file;
    std::array<Buffer, queue_length> buffers;
    Source source;
  };

  void decode_next_block();
  void queue_next_block();
  void drop_played_blocks();

  std::vector<Layer> layers_;
  std::size_t queued_ = 0;
  std::size_t next_buffer_ = 0;
  std::future<std::vector<Samples>> next_block_;  ///< Last, so that it is waited for before the files close.
};

}  // namespace myriad::audio
