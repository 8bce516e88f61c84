#pragma once

#include "engine/audio/layered_stream.hpp"
#include "game/sound/cue_player.hpp"
#include "game/sound/scene.hpp"

namespace myriad::sound {

/// Brings the layers in and out with the danger, and makes way for a sting when the battle is decided.
class Music {
 public:
  explicit Music(const Mix& mix);

  void follow_battle(const Scene& scene, float commotion, CuePlayer& player);
  void follow_menu(float seconds);
  void update(float gain, float treble, float seconds);

 private:
  void follow_danger(float danger, float seconds);

  const Mix& mix_;
  audio::LayeredStream stream_;
  std::vector<float> gains_;
  float danger_ = 0;
  /// Falls to 0 under a sting.
  float presence_ = 0;
  float sting_left_ = 0;
  bool decided_ = false;
};

}  // namespace myriad::sound
