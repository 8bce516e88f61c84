#include "game/sound/cockpit.hpp"

#include <algorithm>

#include "engine/audio/levels.hpp"

namespace myriad::sound {
namespace {

using match::Hud;
using match::Threat;
using match::ThreatKind;

/// Quieter loops are not worth a voice.
constexpr float least_level = 0.01F;

sim::Target target_of(const Hud& hud) { return hud.target ? hud.target->id : sim::Target{}; }

/// A warning comes from the side of its threat, as loud and clear at any range, and with no Doppler shift.
Shading towards(const Threat& threat, const Hud& hud, const CuePlayer& player) {
  constexpr float metres = 100;
  return {.place =
              Place{player.ear() + direction_or(threat.position - player.ear(), {0, 1, 0}) * metres, hud.velocity}};
}

const Threat* nearest_missile(const Hud& hud) {
  const auto threat = std::ranges::find(hud.threats, ThreatKind::missile, &Threat::kind);
  return threat == hud.threats.end() ? nullptr : &*threat;
}

/// Threats have no names, so one is known by being near where one was a frame ago.
bool is_new(const Threat& threat, const Hud& before) {
  constexpr float metres = 60;
  return std::ranges::none_of(before.threats, [&](const Threat& old) {
    return old.kind == threat.kind && glm::distance(old.position, threat.position) < metres;
  });
}

}  // namespace

bool Cockpit::Repeater::due(bool condition, float interval, float seconds) {
  phase_ += seconds / interval;
  if (!condition || phase_ < 1) return false;
  // Keeping the remainder keeps the rhythm even, whatever the frame rate.
  phase_ = phase_ - 1 < seconds / interval ? phase_ - 1 : 0;
  return true;
}

void Cockpit::play(const Scene& scene, CuePlayer& player) {
  if (scene.hud == nullptr || !scene.hud->ship) {
    before_.ship = {};
    return;
  }
  const Hud& hud = *scene.hud;
  if (hud.ship != before_.ship) before_ = hud;
  play_drive(hud, scene.seconds, player);
  play_changes(hud, player);
  play_warnings(hud, scene.seconds, player);
  before_ = hud;
}

void Cockpit::play_drive(const Hud& hud, float seconds, CuePlayer& player) {
  const DriveMix& drive = mix_.drive;
  audio::follow(throttle_, hud.drifting ? 0 : (hud.throttle + 1) / 2, seconds, drive.lag_seconds);
  audio::follow(boost_, hud.boosting ? 1 : 0, seconds, drive.lag_seconds);
  audio::follow(drift_, hud.drifting ? 1 : 0, seconds, drive.lag_seconds / 2);

  const float pitch = std::lerp(std::lerp(drive.idle_pitch, drive.full_pitch, throttle_), drive.boost_pitch, boost_);
  player.sustain(Cue::drive, {.gain = std::lerp(drive.idle_gain, 1.0F, std::max(throttle_, boost_)), .pitch = pitch});
  if (boost_ > least_level) player.sustain(Cue::afterburner, {.gain = boost_, .pitch = pitch / drive.boost_pitch});
  if (drift_ > least_level) player.sustain(Cue::thrusters, {.gain = drift_});
}

void Cockpit::play_changes(const Hud& hud, CuePlayer& player) const {
  if (hud.boosting && !before_.boosting) player.trigger(Cue::boost);
  if (hud.overheated && !before_.overheated) player.trigger(Cue::overheat);
  if (hud.focusing != before_.focusing) player.trigger(hud.focusing ? Cue::focus_in : Cue::focus_out);
  if (hud.power != before_.power) player.trigger(Cue::power);
  if (hud.wing_order != before_.wing_order) player.trigger(Cue::order);
  if (hud.target && target_of(hud) != target_of(before_)) player.trigger(Cue::target);
  if (hud.lock >= 1 && before_.lock < 1) player.trigger(Cue::locked);

  for (const Threat& threat : hud.threats) {
    if (threat.kind == ThreatKind::ship && is_new(threat, before_)) {
      player.trigger(Cue::attacker_warning, towards(threat, hud, player));
    }
  }
}

void Cockpit::play_warnings(const Hud& hud, float seconds, CuePlayer& player) {
  const WarningMix& mix = mix_.warnings;
  const Threat* missile = nearest_missile(hud);
  const float farness = missile == nullptr ? 1 : std::min(1.0F, missile->range / mix.missile_range);
  const float interval = std::lerp(mix.missile_near_seconds, mix.missile_far_seconds, farness);
  if (missile_.due(missile != nullptr, interval, seconds)) {
    player.trigger(Cue::missile_warning, towards(*missile, hud, player));
  }
  if (locking_.due(hud.lock > 0 && hud.lock < 1, mix.locking_seconds, seconds)) {
    player.trigger(Cue::locking, {.pitch = std::lerp(1.0F, mix.locking_pitch, hud.lock)});
  }
  // The hull does not mend by itself, so the warning rests while the shield is full.
  if (hull_.due(hud.hull < mix.low_hull && hud.shield < 1, mix.repeat_seconds, seconds))
    player.trigger(Cue::hull_warning);
  if (arena_.due(hud.turn_back_seconds.has_value(), mix.repeat_seconds, seconds)) player.trigger(Cue::arena_warning);
}

}  // namespace myriad::sound
