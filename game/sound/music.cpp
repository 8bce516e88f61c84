#include "game/sound/music.hpp"

#include <algorithm>
#include <utility>

#include "engine/audio/levels.hpp"

namespace myriad::sound {
namespace {

constexpr float fade_out_seconds = 0.15F;
constexpr float fade_in_seconds = 1.2F;

std::vector<std::string> files_of(const MusicMix& music) {
  std::vector<std::string> files(music.layers.size());
  std::ranges::transform(music.layers, files.begin(), &LayerMix::file);
  return files;
}

float danger_in(const Scene& scene, float commotion, const DangerMix& weights) {
  const auto& [own, enemy] = scene.snapshot.fleets;
  float danger =
      weights.commotion * commotion + weights.endgame * (1 - std::min(own.carrier_health, enemy.carrier_health));
  if (scene.hud != nullptr && scene.hud->ship) {
    danger += weights.damage * (1 - (scene.hud->shield + scene.hud->hull) / 2) + weights.heat * scene.hud->heat;
    for (const match::Threat& threat : scene.hud->threats) {
      danger += threat.kind == match::ThreatKind::missile ? weights.missile : weights.attacker;
    }
  }
  return std::min(1.0F, danger);
}

}  // namespace

Music::Music(const Mix& mix) : mix_(mix), stream_(files_of(mix.music)), gains_(mix.music.layers.size()) {}

void Music::follow_battle(const Scene& scene, float commotion, CuePlayer& player) {
  const bool decided = scene.snapshot.winner != sim::Winner::none;
  if (!std::exchange(decided_, decided) && decided) {
    player.trigger(scene.snapshot.winner == sim::Winner::player ? Cue::victory : Cue::defeat);
    sting_left_ = mix_.music.sting_seconds;
  }
  follow_danger(decided ? 0 : danger_in(scene, commotion, mix_.danger), scene.seconds);
}

void Music::follow_menu(float seconds) { follow_danger(0, seconds); }

void Music::follow_danger(float danger, float seconds) {
  audio::follow(danger_, danger, seconds, danger > danger_ ? mix_.danger.rise_seconds : mix_.danger.fall_seconds);
}

void Music::update(float gain, float treble, float seconds) {
  sting_left_ -= seconds;
  const bool stinging = sting_left_ > 0;
  audio::follow(presence_, stinging ? 0 : 1, seconds, stinging ? fade_out_seconds : fade_in_seconds);
  std::ranges::transform(mix_.music.layers, gains_.begin(), [&](const LayerMix& layer) {
    return gain * presence_ * layer.gain *
           (danger_ >= layer.full     ? 1
            : danger_ <= layer.enters ? 0
                                      : glm::smoothstep(layer.enters, layer.full, danger_));
  });
  stream_.update(gains_, treble);
}

}  // namespace myriad::sound
