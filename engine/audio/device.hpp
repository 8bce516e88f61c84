#pragma once

#include <memory>
#include <span>

namespace myriad::audio {

/// Makes sound follow the desktop's default output, unless ALSOFT_CONF names the user's own configuration. It changes
/// the environment, so call it before any other thread starts.
void follow_default_output();

/// The sound output. One exists at a time, and it outlives every Clip, Mixer and LayeredStream.
/// Its last stage is a limiter, so no sample leaves it beyond full scale.
class Device {
 public:
  static constexpr int sample_rate = 48'000;

  /// The system's default output, or null if there is none. Prints nothing either way.
  static std::unique_ptr<Device> open();
  /// A mono or stereo device that mixes only when asked to render.
  static std::unique_ptr<Device> loopback(int channel_count = 2);

  ~Device();

  /// False for good once the output has gone. Sound then needs another Device.
  bool connected() const;
  /// Binaural rendering for headphones. Cheap to call when nothing changes.
  void set_hrtf(bool is_enabled);
  /// Mixes the next samples, with the channels interleaved. Loopback devices only.
  void render(std::span<float> samples);

 private:
  struct Handles;
  explicit Device(std::unique_ptr<Handles> handles);

  std::unique_ptr<Handles> handles_;
  bool hrtf_ = false;
};

}  // namespace myriad::audio
