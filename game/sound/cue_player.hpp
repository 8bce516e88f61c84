#pragma once

#include <map>

#include "engine/core/random.hpp"
#include "game/sound/mix.hpp"

namespace myriad::sound {

/// Every file that the cues name, by path.
using Clips = std::map<std::string, audio::Clip>;
Clips load_clips(const Mix& mix);

struct Place {
  glm::vec3 position;
  glm::vec3 velocity;
};

/// How one use of a cue differs from its entry in the mix.
struct Shading {
  std::optional<Place> place;  ///< Without one it plays at the listener.
  float gain = 1;
  float pitch = 1;
};

/// Turns cues into the mixer's sounds. However often a cue is triggered, at most one of it starts in a frame.
class CuePlayer {
 public:
  CuePlayer(const Mix& mix, Clips clips);

  void listen_from(const audio::Listener& listener) { listener_ = listener; }
  const audio::Listener& listener() const { return listener_; }
  const glm::vec3& ear() const { return listener_.pose.position; }
  /// The gain that the cue would be heard at from there.
  float gain_from(Cue cue, const glm::vec3& position) const;

  void trigger(Cue cue, const Shading& shading = {});
  /// Call on every frame that the loop should sound. `instance` tells apart several of one cue.
  void sustain(Cue cue, const Shading& shading, std::uint32_t instance = 0);

  void update(std::span<const audio::Bus> buses, float seconds);

  /// Below 1 for a moment after a cue that the rest should make way for.
  float duck() const { return duck_; }

 private:
  struct Channel {
    std::vector<const audio::Clip*> variants;
    std::size_t last_variant = 0;
    /// A trigger quieter than this would be lost in the last one.
    float mask = 0;
    std::optional<Shading> loudest;
  };

  audio::Sound sound_of(Cue cue, const Shading& shading, std::size_t variant, Random& random) const;
  void start(Cue cue);

  const Mix& mix_;
  Clips clips_;
  audio::Mixer mixer_;
  audio::Listener listener_;
  ByCue<Channel> channels_;
  Random random_{1};
  float duck_ = 1;
};

}  // namespace myriad::sound
