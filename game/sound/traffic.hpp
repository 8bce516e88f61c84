#pragma once

#include "game/sound/cue_player.hpp"
#include "game/sound/scene.hpp"

namespace myriad::sound {

/// Plays the engines of the loudest ships and the nearest missiles. Their Doppler shift makes the fly-bys.
/// A frame looks at a fixed number of ships, whatever the size of the battle.
class Traffic {
 public:
  explicit Traffic(const Mix& mix) : mix_(mix) {}

  void play(const Scene& scene, CuePlayer& player);

 private:
  struct Heard {
    float gain;
    std::uint32_t row;
  };

  void play_ships(const Scene& scene, CuePlayer& player);
  void play_missiles(const Scene& scene, CuePlayer& player);
  Shading passing(const Scene& scene, Cue cue, const Place& place, const audio::Listener& listener) const;
  void keep_loudest(std::size_t count);

  const Mix& mix_;
  /// More than are played, so that a ship is known before it arrives.
  std::vector<sim::ShipId> watched_;
  std::size_t next_row_ = 0;
  std::vector<Heard> heard_;
};

}  // namespace myriad::sound
