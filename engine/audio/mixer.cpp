#include "engine/audio/mixer.hpp"

#include <AL/alext.h>

#include <algorithm>
#include <array>
#include <cassert>
#include <functional>

#include "engine/audio/levels.hpp"

namespace myriad::audio {
namespace {

constexpr float fade_seconds = 0.08F;
constexpr float ceiling_release_seconds = 0.5F;
constexpr float inaudible = 0.0005F;
/// Without a margin, two loops of nearly equal rank would take the last voice from each other on every frame.
constexpr float stealing_margin = 1.5F;
/// A sound spreads round the listener within this share of its reach, so that it does not jump from ear to ear.
constexpr float body_share = 0.25F;

/// Towards the speed of sound the Doppler shift has no bound.
glm::vec3 subsonic(const glm::vec3& velocity, float speed_of_sound) {
  const float limit = speed_of_sound / 2;
  return velocity * (limit / std::max(limit, glm::length(velocity)));
}

void place_listener(const Listener& listener, float speed_of_sound) {
  const std::array axes{forward_of(listener.pose.orientation), up_of(listener.pose.orientation)};
  const glm::vec3 velocity = subsonic(listener.velocity, speed_of_sound);
  alListenerfv(AL_POSITION, &listener.pose.position.x);
  alListenerfv(AL_VELOCITY, &velocity.x);
  alListenerfv(AL_ORIENTATION, &axes[0].x);
}

}  // namespace

// There are as many sources again for the sounds that are fading out.
Mixer::Mixer(const MixerOptions& options) : options_(options), voices_(2 * options.voices) {
  assert(options.voices > 0 && options.voices <= MixerOptions::max_voices);
  alSpeedOfSound(options.speed_of_sound);
}

void Mixer::play(const Sound& sound) { requests_.push_back({.sound = sound}); }

void Mixer::sustain(std::uint64_t key, const Sound& sound) {
  const auto voice = std::ranges::find_if(voices_, [&](const Voice& each) {
    return each.stage == Stage::sounding && each.request.loop_key == key && each.request.sound.clip == sound.clip;
  });
  if (voice == voices_.end()) {
    requests_.push_back({.sound = sound, .loop_key = key});
  } else {
    voice->request.sound = sound;
    voice->renewed = true;
  }
}

void Mixer::update(const Listener& listener, std::span<const Bus> buses, float seconds) {
  listener_ = listener;
  for (Voice& voice : voices_) {
    if (voice.stage != Stage::free) advance(voice, buses[voice.request.sound.bus], seconds);
  }

  std::erase_if(requests_, [&](const Request& request) { return loudness(request.sound, 0) < inaudible; });
  for (Request& request : requests_) request.rank = loudness(request.sound, 0) * request.sound.priority;
  std::ranges::sort(requests_, std::greater{}, &Request::rank);
  for (const Request& request : requests_) admit(request);
  requests_.clear();

  keep_under_ceilings(buses, seconds);

  alDeferUpdatesSOFT();
  place_listener(listener, options_.speed_of_sound);
  for (Voice& voice : voices_) {
    if (voice.stage != Stage::free) apply(voice, buses[voice.request.sound.bus]);
  }
  alProcessUpdatesSOFT();
  if (!starting_.empty()) alSourcePlayv(static_cast<ALsizei>(starting_.size()), starting_.data());
  starting_.clear();
}

std::size_t Mixer::voices_in_use() const {
  return static_cast<std::size_t>(std::ranges::count(voices_, Stage::sounding, &Voice::stage));
}

float Mixer::gain_at_listener(const Sound& sound) const {
  if (!sound.emitter) return sound.gain;
  return sound.gain *
         attenuation(length_squared(sound.emitter->position - listener_.pose.position), sound.emitter->reach);
}

float Mixer::loudness(const Sound& sound, float age) const {
  return gain_at_listener(sound) * sound.clip->level_from(age);
}

void Mixer::advance(Voice& voice, const Bus& bus, float seconds) {
  if (voice.fade <= -1 || !voice.source.playing()) {
    voice.source.clear();
    voice.stage = Stage::free;
    return;
  }

  Sound& sound = voice.request.sound;
  const bool renewed = std::exchange(voice.renewed, false);
  if (!voice.request.loop_key) {
    voice.age += seconds * sound.pitch * bus.pitch;
  } else if (!renewed) {
    voice.stage = Stage::fading;
  }
  if (sound.emitter && !renewed) sound.emitter->position += sound.emitter->velocity * seconds;

  // One long frame must not skip the silence, or the device would cut the sound before it had faded.
  const float step = std::min(1.0F, seconds / fade_seconds);
  voice.fade = std::min(1.0F, voice.fade + (voice.stage == Stage::fading ? -step : step));
  voice.request.rank = loudness(sound, voice.age) * sound.priority;
}

void Mixer::admit(const Request& request) {
  const auto voice = std::ranges::find(voices_, Stage::free, &Voice::stage);
  if (voice == voices_.end()) return;

  if (voices_in_use() == options_.voices) {
    Voice& weakest = *std::ranges::min_element(
        voices_, {}, [](const Voice& each) { return std::pair{each.stage != Stage::sounding, each.request.rank}; });
    if (request.rank < weakest.request.rank * stealing_margin) return;
    weakest.stage = Stage::fading;
  }

  voice->request = request;
  voice->stage = Stage::sounding;
  voice->fade = request.loop_key ? 0 : 1;
  voice->age = 0;
  const unsigned source = voice->source.name();
  alSourcei(source, AL_BUFFER, static_cast<ALint>(request.sound.clip->buffer().name()));
  alSourcei(source, AL_LOOPING, request.loop_key ? AL_TRUE : AL_FALSE);
  starting_.push_back(source);
}

void Mixer::keep_under_ceilings(std::span<const Bus> buses, float seconds) {
  headroom_.resize(buses.size());
  for (const Voice& voice : voices_) {
    if (voice.stage != Stage::sounding) continue;
    const float level = loudness(voice.request.sound, voice.age);
    headroom_[voice.request.sound.bus].power += level * level;
  }
  for (std::size_t bus = 0; bus < buses.size(); ++bus) {
    Headroom& headroom = headroom_[bus];
    const float level = std::sqrt(std::exchange(headroom.power, 0.0F));
    const float allowed = level > buses[bus].ceiling ? buses[bus].ceiling / level : 1;
    follow(headroom.gain, allowed, seconds, ceiling_release_seconds);
    headroom.gain = std::min(headroom.gain, allowed);
  }
}

void Mixer::apply(Voice& voice, const Bus& bus) {
  const Sound& sound = voice.request.sound;
  const Emitter emitter = sound.emitter.value_or(Emitter{});
  const float distance = sound.emitter ? glm::distance(emitter.position, listener_.pose.position) : 0;
  const float clarity = options_.muffle_distance / (options_.muffle_distance + distance);
  voice.source.set_gain(gain_at_listener(sound) * std::max(0.0F, voice.fade) * headroom_[sound.bus].gain * bus.gain,
                        clarity * clarity * bus.treble);

  const unsigned source = voice.source.name();
  const glm::vec3 velocity = subsonic(emitter.velocity, options_.speed_of_sound);
  alSourcef(source, AL_PITCH, sound.pitch * bus.pitch);
  voice.source.set_spatialized(sound.emitter.has_value());
  alSourcefv(source, AL_POSITION, &emitter.position.x);
  alSourcefv(source, AL_VELOCITY, &velocity.x);
  alSourcef(source, AL_SOURCE_RADIUS, emitter.reach * body_share);
}

}  // namespace myriad::audio
