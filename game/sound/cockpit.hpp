#pragma once

#include "game/sound/cue_player.hpp"
#include "game/sound/scene.hpp"

namespace myriad::sound {

/// Plays what the pilot hears of the ship's own state: the drive, the switches, the lock and the warnings.
class Cockpit {
 public:
  explicit Cockpit(const Mix& mix) : mix_(mix) {}

  void play(const Scene& scene, CuePlayer& player);

 private:
  /// Fires as soon as its condition holds, and then once in every interval.
  class Repeater {
   public:
    bool due(bool condition, float interval, float seconds);

   private:
    float phase_ = 1;
  };

  void play_drive(const match::Hud& hud, float seconds, CuePlayer& player);
  void play_changes(const match::Hud& hud, CuePlayer& player) const;
  void play_warnings(const match::Hud& hud, float seconds, CuePlayer& player);

  const Mix& mix_;
  match::Hud before_;
  float throttle_ = 0;
  float boost_ = 0;
  float drift_ = 0;
  Repeater missile_;
  Repeater locking_;
  Repeater hull_;
  Repeater arena_;
};

}  // namespace myriad::sound
