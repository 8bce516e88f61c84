#include "engine/audio/layered_stream.hpp"

#include <AL/al.h>

#include <algorithm>
#include <cassert>
#include <chrono>
#include <ranges>

namespace myriad::audio {
namespace {

constexpr std::size_t block_frames = 12'000;
/// With fewer blocks than this in hand, waiting for the decoder is better than a gap.
constexpr std::size_t least_queued = 2;

}  // namespace

LayeredStream::LayeredStream(std::span<const std::string> paths) {
  assert(!paths.empty());
  for (const std::string& path : paths) {
    layers_.push_back({.file = SoundFile(path)});
    check_in_step(layers_.back().file, layers_.front().file);
  }
  decode_next_block();
}

void LayeredStream::update(std::span<const float> gains, float treble) {
  assert(gains.size() == layers_.size());
  for (auto [layer, gain] : std::views::zip(layers_, gains)) {
    layer.source.set_gain(gain, treble);
    layer.source.set_spatialized(false);
  }

  const bool in_step = std::ranges::all_of(layers_, &Source::playing, &Layer::source);
  if (in_step) {
    drop_played_blocks();
  } else {
    for (Layer& layer : layers_) layer.source.clear();
    queued_ = 0;
  }

  const auto decoded = [&] { return next_block_.wait_for(std::chrono::seconds(0)) == std::future_status::ready; };
  while (queued_ < least_queued || (queued_ < queue_length && decoded())) queue_next_block();

  if (!in_step) {
    std::vector<ALuint> sources(layers_.size());
    std::ranges::transform(layers_, sources.begin(), [](const Layer& layer) { return layer.source.name(); });
    alSourcePlayv(static_cast<ALsizei>(sources.size()), sources.data());
  }
}

void LayeredStream::decode_next_block() {
  next_block_ = std::async(std::launch::async, [layers = std::span(layers_)] {
    std::vector<Samples> block;
    for (Layer& layer : layers) block.push_back(layer.file.read(block_frames));
    return block;
  });
}

void LayeredStream::queue_next_block() {
  const std::vector<Samples> block = next_block_.get();
  decode_next_block();
  for (std::size_t layer = 0; layer < layers_.size(); ++layer) {
    Buffer& buffer = layers_[layer].buffers[next_buffer_];
    buffer.fill(block[layer]);
    const ALuint name = buffer.name();
    alSourceQueueBuffers(layers_[layer].source.name(), 1, &name);
  }
  next_buffer_ = (next_buffer_ + 1) % queue_length;
  ++queued_;
}

void LayeredStream::drop_played_blocks() {
  // The device mixes on while the sources are asked, so a later one may report a block more.
  auto played = static_cast<ALint>(queued_);
  for (const Layer& layer : layers_) {
    ALint count = 0;
    alGetSourcei(layer.source.name(), AL_BUFFERS_PROCESSED, &count);
    played = std::min(played, count);
  }
  std::array<ALuint, queue_length> names{};
  for (const Layer& layer : layers_) alSourceUnqueueBuffers(layer.source.name(), played, names.data());
  queued_ -= static_cast<std::size_t>(played);
}

}  // namespace myriad::audio
