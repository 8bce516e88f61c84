// Owners of OpenAL's objects.
#pragma once

#include <utility>

#include "engine/audio/sound_file.hpp"

namespace myriad::audio {

/// An OpenAL name that is deleted with its owner.
class Name {
 public:
  using Create = void (*)(int, unsigned*);
  using Destroy = void (*)(int, const unsigned*);

  Name(Create create, Destroy destroy) : destroy_(destroy) { create(1, &value_); }
  Name(Name&& other) noexcept : destroy_(other.destroy_), value_(std::exchange(other.value_, 0)) {}
  ~Name() {
    if (value_ != 0) destroy_(1, &value_);
  }

  unsigned get() const { return value_; }

 private:
  Destroy destroy_;
  unsigned value_ = 0;
};

class Buffer {
 public:
  Buffer();
  void fill(const Samples& samples);
  unsigned name() const { return name_.get(); }

 private:
  Name name_;
};

/// Must be destroyed before the buffers that it plays.
class Source {
 public:
  Source();
  unsigned name() const { return name_.get(); }

  bool playing() const;
  /// `treble` is the further gain at 5 kHz. OpenAL ramps a change of gain, so it does not click.
  void set_gain(float gain, float treble);
  /// Either pans the source by its position, or plays its channels as they were mixed. Call it in every frame, since
  /// the way to do the latter depends on whether HRTF is on.
  void set_spatialized(bool is_spatialized);

  /// Stops at once and lets go of every buffer.
  void clear();

 private:
  Name name_;
  Name filter_;
};

}  // namespace myriad::audio
