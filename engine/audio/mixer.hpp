#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "engine/audio/clip.hpp"
#include "engine/core/maths.hpp"

namespace myriad::audio {

struct Listener {
  Pose pose;
  glm::vec3 velocity{0};
};

struct Emitter {
  glm::vec3 position{0};
  glm::vec3 velocity{0};
  float reach = 1;  ///< Metres within which it is heard at nearly full gain.
};

struct Sound {
  const Clip* clip = nullptr;
  std::size_t bus = 0;
  float gain = 1;
  float pitch = 1;
  float priority = 1;              ///< Multiplies its loudness when sounds compete for voices.
  std::optional<Emitter> emitter;  ///< Without one it plays at the listener.
};

/// Controls shared by a group of sounds.
struct Bus {
  float gain = 1;
  float pitch = 1;
  float treble = 1;
  float ceiling = 1;  ///< When the group's RMS level before `gain` would pass this, all of it is turned down.
};

struct MixerOptions {
  static constexpr std::size_t max_voices = 96;

  std::size_t voices = 48;
  float speed_of_sound = 700;   ///< Lower gives more Doppler.
  float muffle_distance = 600;  ///< Treble is 12 dB down at this distance.
};

/// Gives a fixed number of voices to the sounds that are loudest at the listener, weighted by priority.
/// A sound that loses its voice fades out.
class Mixer {
 public:
  explicit Mixer(const MixerOptions& options);

  /// Plays a sound once, from the next update.
  void play(const Sound& sound);
  /// Loops a sound for as long as this is called with the same key and clip before each update.
  void sustain(std::uint64_t key, const Sound& sound);

  void update(const Listener& listener, std::span<const Bus> buses, float seconds);

  std::size_t voices_in_use() const;

 private:
  struct Request {
    Sound sound;
    std::optional<std::uint64_t> loop_key;
    float rank = 0;
  };

  enum class Stage { free, sounding, fading };

  struct Voice {
    Source source;
    Request request;
    Stage stage = Stage::free;
    float fade = 0;  ///< Goes on below 0 while the silence reaches the device.
    float age = 0;
    bool renewed = false;
  };

  struct Headroom {
    float power = 0;
    float gain = 1;
  };

  float gain_at_listener(const Sound& sound) const;
  float loudness(const Sound& sound, float age) const;
  void advance(Voice& voice, const Bus& bus, float seconds);
  void admit(const Request& request);
  void keep_under_ceilings(std::span<const Bus> buses, float seconds);
  void apply(Voice& voice, const Bus& bus);

  MixerOptions options_;
  Listener listener_;
  std::vector<Voice> voices_;
  std::vector<Request> requests_;
  std::vector<Headroom> headroom_;
  std::vector<unsigned> starting_;
};

}  // namespace myriad::audio
