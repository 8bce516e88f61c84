#include "game/sound/soundscape.hpp"

#include <chrono>
#include <future>
#include <utility>

#include "engine/audio/device.hpp"
#include "engine/audio/levels.hpp"
#include "game/sound/cockpit.hpp"
#include "game/sound/events.hpp"
#include "game/sound/music.hpp"
#include "game/sound/traffic.hpp"

namespace myriad::sound {
namespace {

/// A listener farther than this from the player's ship is watching, not flying.
constexpr float aboard_distance = 120;
constexpr float search_period_seconds = 2;
constexpr float sample_seconds = 0.5F;
constexpr float pause_lag_seconds = 0.05F;
constexpr float focus_lag_seconds = 0.15F;

/// Squaring a slider's position makes equal steps sound about equal.
float gain_at(const Settings& settings, float Settings::* slider) {
  const float position = settings.master * settings.*slider;
  return position * position;
}

Scene scene_of(const Frame& frame) {
  const std::vector<match::Hud>& huds = frame.snapshot->huds;
  const bool aboard =
      !huds.empty() && glm::distance(huds[own_seat].pose.position, frame.listener.position) < aboard_distance;
  return {*frame.snapshot, aboard ? &huds[own_seat] : nullptr, frame.seconds};
}

}  // namespace

struct Soundscape::State {
  State(const Mix& loaded, std::unique_ptr<audio::Device> owned, audio::Device& output, std::launch loading)
      : mix(loaded),
        owned_device(std::move(owned)),
        device(output),
        clips(std::async(loading, load_clips, std::cref(mix))) {}

  /// On the default output, or null if there is none.
  static std::unique_ptr<State> open(const Mix& mix);

  /// False while the clips are loading.
  bool ready();
  void update(const Frame& frame);
  void mix_down(const Frame& frame, bool running);

  const Mix& mix;
  std::unique_ptr<audio::Device> owned_device;
  audio::Device& device;
  std::future<Clips> clips;
  std::optional<CuePlayer> player;
  Music music{mix};
  Events events{mix};
  Traffic traffic{mix};
  Cockpit cockpit{mix};
  float battle_level = 0;
  float focus = 0;
  float muffling = 0;
  float sample_seconds_left = 0;
};

std::unique_ptr<Soundscape::State> Soundscape::State::open(const Mix& mix) {
  std::unique_ptr<audio::Device> device = audio::Device::open();
  if (!device) return nullptr;
  audio::Device& output = *device;
  return std::make_unique<State>(mix, std::move(device), output, std::launch::async);
}

bool Soundscape::State::ready() {
  if (!player && clips.wait_for(std::chrono::seconds(0)) != std::future_status::timeout)
    player.emplace(mix, clips.get());
  return player.has_value();
}

void Soundscape::State::update(const Frame& frame) {
  device.set_hrtf(frame.settings.hrtf);
  player->listen_from({frame.listener, frame.listener_velocity});
  const bool running = frame.snapshot != nullptr && !frame.paused;
  if (running) {
    const Scene scene = scene_of(frame);
    events.play(scene, *player);
    traffic.play(scene, *player);
    cockpit.play(scene, *player);
    music.follow_battle(scene, events.commotion(), *player);
  } else if (frame.snapshot == nullptr) {
    music.follow_menu(frame.seconds);
  }
  mix_down(frame, running);
}

void Soundscape::State::mix_down(const Frame& frame, bool running) {
  const bool slowed = running && frame.snapshot->time_scale < 1;
  audio::follow(battle_level, running ? 1 : 0, frame.seconds, pause_lag_seconds);
  audio::follow(focus, slowed ? 1 : 0, frame.seconds, focus_lag_seconds);
  audio::follow(muffling, slowed || (frame.paused && frame.snapshot != nullptr) ? 1 : 0, frame.seconds,
                focus_lag_seconds);

  const float effects = mix.gain * gain_at(frame.settings, &Settings::effects) * battle_level;
  const float interface = mix.gain * gain_at(frame.settings, &Settings::interface);
  const float score = mix.gain * gain_at(frame.settings, &Settings::music);
  const float pitch = std::pow(mix.focus_pitch, focus);
  const float treble = std::pow(mix.muffled_treble, muffling);

  std::array<audio::Bus, bus::count> buses;
  buses[bus::battle] = buses[bus::blasts] = {.gain = effects * player->duck(), .pitch = pitch, .treble = treble};
  buses[bus::ship] = {.gain = effects, .pitch = pitch};
  sample_seconds_left -= frame.seconds;
  if (sample_seconds_left > 0) buses[bus::ship].gain = mix.gain * gain_at(frame.settings, &Settings::effects);
  buses[bus::alerts] = {.gain = interface * battle_level};
  buses[bus::menu] = {.gain = interface};
  buses[bus::stings] = {.gain = score};
  for (std::size_t index = 0; index < bus::count; ++index) buses[index].ceiling = mix.ceilings[index];

  player->update(buses, frame.seconds);
  music.update(score * std::sqrt(player->duck()), treble, frame.seconds);
}

Soundscape::Soundscape(const Layers& layers)
    : mix_(std::make_shared<Mix>(load_mix(layers))), state_(State::open(*mix_)) {}

Soundscape::Soundscape(const Layers& layers, audio::Device& device)
    : mix_(std::make_shared<Mix>(load_mix(layers))),
      state_(std::make_unique<State>(*mix_, nullptr, device, std::launch::deferred)) {}

Soundscape::~Soundscape() = default;

void Soundscape::look_for_device(const Frame& frame) {
  if (search_.valid()) {
    if (search_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) state_ = search_.get();
    return;
  }
  seconds_to_search_ -= frame.seconds;
  if (!state_ && seconds_to_search_ > 0) return;
  seconds_to_search_ = search_period_seconds;
  // Closing and opening can each wait for a sound server, so neither is done in a frame.
  search_ =
      std::async(std::launch::async, [lost = std::move(state_), mix = mix_, hrtf = frame.settings.hrtf]() mutable {
        lost.reset();
        std::unique_ptr<State> found = State::open(*mix);
        if (found) found->device.set_hrtf(hrtf);
        return found;
      });
}

bool Soundscape::audible() const { return state_ && state_->ready(); }

void Soundscape::update(const Frame& frame) {
  if (!state_ || !state_->device.connected()) look_for_device(frame);
  if (audible()) state_->update(frame);
}

void Soundscape::tick(Tick tick) {
  constexpr std::array cues{Cue::menu_move, Cue::menu_confirm, Cue::menu_back, Cue::own_medium_gun};
  if (!audible()) return;
  state_->player->trigger(cues[std::to_underlying(tick)]);
  if (tick == Tick::gunshot) state_->sample_seconds_left = sample_seconds;
}

}  // namespace myriad::sound
