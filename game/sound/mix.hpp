// The contents of mix.toml, which says what each number does. Decibels have become gains here.
#pragma once

#include <string>
#include <vector>

#include "engine/audio/mixer.hpp"
#include "engine/core/faults.hpp"
#include "engine/core/layers.hpp"
#include "game/sound/cue.hpp"

namespace myriad::sound {

namespace bus {
enum : std::size_t { battle, blasts, ship, alerts, menu, stings, count };
inline constexpr std::array<std::string_view, count> names{"battle", "blasts", "ship", "alerts", "menu", "stings"};
}  // namespace bus

struct CueMix {
  std::vector<std::string> files;
  std::size_t bus = 0;
  float gain = 1;
  float pitch = 1;
  float spread = 0;
  float reach = 100;
  float spacing = 0.02F;
  float priority = 1;
  float duck = 1;
};

struct LayerMix {
  std::string file;
  float gain = 1;
  float enters = 0;
  float full = 0;
};

struct MusicMix {
  std::vector<LayerMix> layers;
  float sting_seconds = 0;
};

struct DangerMix {
  float commotion = 0;
  float attacker = 0;
  float missile = 0;
  float damage = 0;
  float heat = 0;
  float endgame = 0;
  float rise_seconds = 0;
  float fall_seconds = 0;
};

struct DriveMix {
  float idle_pitch = 1;
  float full_pitch = 1;
  float boost_pitch = 1;
  float idle_gain = 1;
  float lag_seconds = 0;
};

struct TrafficMix {
  float fading_reaches = 1;
  float formation_gain = 1;
  float rush_speed = 1;
};

struct WarningMix {
  float missile_range = 0;
  float missile_far_seconds = 0;
  float missile_near_seconds = 0;
  float locking_seconds = 0;
  float locking_pitch = 1;
  float low_hull = 0;
  float repeat_seconds = 0;
};

struct Mix {
  audio::MixerOptions mixer;
  float gain = 1;
  std::array<float, bus::count> ceilings{};
  float duck_seconds = 0;
  float focus_pitch = 1;
  float muffled_treble = 1;
  float busy_events = 0;
  DriveMix drive;
  TrafficMix traffic;
  WarningMix warnings;
  DangerMix danger;
  MusicMix music;
  ByCue<CueMix> cues;
};

/// Reads sounds/mix.toml.
Mix read_mix(const Layers& layers, Faults& faults);
/// Throws an Error that names the file, the line and the cause of the first fault.
Mix load_mix(const Layers& layers);

}  // namespace myriad::sound
