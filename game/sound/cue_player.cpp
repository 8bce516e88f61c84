#include "game/sound/cue_player.hpp"

#include "engine/audio/levels.hpp"

namespace myriad::sound {

Clips load_clips(const Mix& mix) {
  Clips clips;
  for (const CueMix& cue : mix.cues) {
    for (const std::string& file : cue.files) {
      if (!clips.contains(file)) clips.try_emplace(file, audio::read_samples(file));
    }
  }
  return clips;
}

CuePlayer::CuePlayer(const Mix& mix, Clips clips) : mix_(mix), clips_(std::move(clips)), mixer_(mix.mixer) {
  for (std::size_t index = 0; index < cue_names.size(); ++index) {
    const auto cue = static_cast<Cue>(index);
    for (const std::string& file : mix.cues[cue].files) channels_[cue].variants.push_back(&clips_.at(file));
  }
}

float CuePlayer::gain_from(Cue cue, const glm::vec3& position) const {
  return mix_.cues[cue].gain * audio::attenuation(length_squared(position - ear()), mix_.cues[cue].reach);
}

void CuePlayer::trigger(Cue cue, const Shading& shading) {
  Channel& channel = channels_[cue];
  const float gain = shading.gain * gain_from(cue, shading.place ? shading.place->position : ear());
  if (gain <= channel.mask) return;
  channel.mask = gain;
  channel.loudest = shading;
}

void CuePlayer::sustain(Cue cue, const Shading& shading, std::uint32_t instance) {
  const std::uint64_t key = (static_cast<std::uint64_t>(cue) << 32U) | instance;
  Random same_on_every_frame(key);
  mixer_.sustain(key, sound_of(cue, shading, instance % channels_[cue].variants.size(), same_on_every_frame));
}

void CuePlayer::update(std::span<const audio::Bus> buses, float seconds) {
  audio::follow(duck_, 1, seconds, mix_.duck_seconds);
  for (std::size_t index = 0; index < cue_names.size(); ++index) {
    const auto cue = static_cast<Cue>(index);
    Channel& channel = channels_[cue];
    if (channel.loudest) start(cue);
    // Doubled at the start and halved in every `spacing`: an equal sound gets through after one, a louder one sooner.
    channel.mask *= std::exp2(-seconds / mix_.cues[cue].spacing);
  }
  mixer_.update(listener_, buses, seconds);
}

audio::Sound CuePlayer::sound_of(Cue cue, const Shading& shading, std::size_t variant, Random& random) const {
  const CueMix& mix = mix_.cues[cue];
  audio::Sound sound{.clip = channels_[cue].variants[variant],
                     .bus = mix.bus,
                     .gain = mix.gain * shading.gain,
                     .pitch = mix.pitch * shading.pitch * random.between(1 - mix.spread, 1 + mix.spread),
                     .priority = mix.priority};
  if (shading.place) sound.emitter = {shading.place->position, shading.place->velocity, mix.reach};
  return sound;
}

void CuePlayer::start(Cue cue) {
  Channel& channel = channels_[cue];
  const auto count = static_cast<std::uint32_t>(channel.variants.size());
  channel.last_variant = (channel.last_variant + 1 + random_.below(count - 1)) % count;  // Any but the last.
  mixer_.play(sound_of(cue, *channel.loudest, channel.last_variant, random_));
  channel.loudest.reset();
  channel.mask *= 2;
  duck_ = std::min(duck_, mix_.cues[cue].duck);
}

}  // namespace myriad::sound
