#include "game/sound/events.hpp"

#include <algorithm>
#include <utility>

#include "engine/audio/levels.hpp"

namespace myriad::sound {
namespace {

using content::WeaponKind;
using sim::Event;
using sim::EventKind;

/// Older events come from skipping ahead.
constexpr sim::Tick stale_ticks = sim::ticks_per_second / 2;
constexpr float rate_lag_seconds = 1.2F;
/// The closing speed of a ram that is heard at full gain.
constexpr float hard_ram_speed = 50;

/// By ShipClass.
constexpr std::array guns{Cue::light_gun, Cue::medium_gun, Cue::heavy_gun, Cue::turret_gun, Cue::turret_gun};

bool fired(const Scene& scene, const Event& event, WeaponKind kind) {
  return event.weapon != content::no_weapon && scene.snapshot.content->weapons[event.weapon].kind == kind;
}

/// What anyone near would hear.
std::optional<Cue> outside_cue(const Scene& scene, const Event& event) {
  switch (event.kind) {
    case EventKind::shot:
      if (fired(scene, event, WeaponKind::flak)) return Cue::flak_gun;
      return guns[std::to_underlying(scene.class_of(event.type))];
    case EventKind::missile_launch:
      return fired(scene, event, WeaponKind::torpedo) ? Cue::torpedo : Cue::missile;
    case EventKind::beam_start:
      return Cue::beam;
    case EventKind::flare:
      return Cue::flare;
    case EventKind::shield_hit:
    case EventKind::shield_down:
      return Cue::shield_hit;
    case EventKind::hull_hit:
      return Cue::hull_hit;
    case EventKind::deflection:
      return Cue::deflection;
    case EventKind::flak_burst:
      return Cue::burst;
    case EventKind::missile_blast:
      return fired(scene, event, WeaponKind::torpedo) ? Cue::medium_explosion : Cue::burst;
    case EventKind::torpedo_shot_down:
      return Cue::small_explosion;
    case EventKind::bump:
      return Cue::ram;
    case EventKind::kill:
      return content::is_capital(scene.class_of(event.type)) ? Cue::medium_explosion : Cue::small_explosion;
    case EventKind::part_destroyed:
    case EventKind::death_blast:
      return Cue::medium_explosion;
    case EventKind::break_up:
      return Cue::large_explosion;
    case EventKind::arrival:
      return Cue::star_jump;
    case EventKind::launch:
    case EventKind::repair:
    case EventKind::pickup:
    case EventKind::radio:
    case EventKind::objective_given:
    case EventKind::objective_done:
    case EventKind::objective_failed:
    case EventKind::checkpoint:
    case EventKind::wave:
      break;
  }
  return std::nullopt;
}

/// What the pilot hears in place of the outside cue, when the subject is the pilot's own ship.
std::optional<Cue> inside_cue(EventKind kind, std::optional<Cue> outside) {
  if (kind == EventKind::kill) return Cue::own_death;
  if (kind == EventKind::shield_down) return Cue::shield_down;
  if (kind == EventKind::repair) return Cue::repair;
  if (kind == EventKind::launch) return Cue::boost;
  if (kind == EventKind::pickup) return Cue::pickup;

  using Pair = std::pair<Cue, Cue>;
  constexpr std::array pairs{Pair{Cue::light_gun, Cue::own_light_gun}, Pair{Cue::medium_gun, Cue::own_medium_gun},
                             Pair{Cue::heavy_gun, Cue::own_heavy_gun}, Pair{Cue::flak_gun, Cue::own_heavy_gun},
                             Pair{Cue::missile, Cue::own_missile},     Pair{Cue::torpedo, Cue::own_torpedo},
                             Pair{Cue::flare, Cue::own_flare},         Pair{Cue::shield_hit, Cue::own_shield_hit},
                             Pair{Cue::hull_hit, Cue::own_hull_hit},   Pair{Cue::ram, Cue::own_ram}};
  const auto* const pair = std::ranges::find(pairs, outside, &Pair::first);
  return pair == pairs.end() ? std::nullopt : std::optional(pair->second);
}

/// What tells the pilot of harm done to another.
std::optional<Cue> marker_cue(EventKind kind) {
  if (kind == EventKind::shield_hit) return Cue::shield_marker;
  if (kind == EventKind::hull_hit) return Cue::hull_marker;
  if (kind == EventKind::kill || kind == EventKind::part_destroyed || kind == EventKind::torpedo_shot_down) {
    return Cue::kill;
  }
  return std::nullopt;
}

/// The mission's news has no place, and is heard from any camera.
std::optional<Cue> news_cue(EventKind kind) {
  if (kind == EventKind::radio) return Cue::radio;
  if (kind == EventKind::objective_given) return Cue::objective_given;
  if (kind == EventKind::objective_done) return Cue::objective_done;
  if (kind == EventKind::objective_failed) return Cue::objective_failed;
  if (kind == EventKind::checkpoint) return Cue::checkpoint;
  if (kind == EventKind::wave) return Cue::wave;
  return std::nullopt;
}

void play_event(const Scene& scene, const Event& event, CuePlayer& player) {
  if (const auto news = news_cue(event.kind)) return player.trigger(*news);
  const bool firing =
      event.kind == EventKind::shot || event.kind == EventKind::missile_launch || event.kind == EventKind::flare;
  const bool own_ship = scene.is_own(firing ? event.by_seat : event.at_seat);
  const float gain = event.kind == EventKind::bump ? std::min(1.0F, event.amount / hard_ram_speed) : 1;

  const std::optional<Cue> outside = outside_cue(scene, event);
  if (const auto inside = own_ship ? inside_cue(event.kind, outside) : std::nullopt) {
    player.trigger(*inside, {.gain = gain});
  } else if (outside) {
    player.trigger(*outside, {.place = Place{event.position, event.velocity}, .gain = gain});
  }

  if (own_ship || !scene.is_own(event.by_seat)) return;
  if (const auto marker = marker_cue(event.kind)) player.trigger(*marker);
}

}  // namespace

void Events::play(const Scene& scene, CuePlayer& player) {
  rate_ *= std::exp(-scene.seconds / rate_lag_seconds);
  if (std::exchange(heard_serial_, scene.snapshot.serial) != scene.snapshot.serial) {
    const float earshot = mix_.cues[Cue::distant_battle].reach;
    for (const Event& event : scene.snapshot.events) {
      if (event.tick + stale_ticks < scene.snapshot.tick) continue;
      play_event(scene, event, player);
      const float nearness = audio::attenuation(length_squared(event.position - player.ear()), earshot);
      rate_ += nearness * nearness / rate_lag_seconds;
    }
  }
  player.sustain(Cue::distant_battle, {.gain = std::sqrt(commotion())});
}

}  // namespace myriad::sound
