#include "game/sound/mix.hpp"

#include <format>

#include "engine/audio/levels.hpp"
#include "engine/core/fields.hpp"

namespace myriad::sound {
namespace {

constexpr std::string_view folder = "sounds/";
constexpr std::size_t max_layers = 16;

float gain(Fields& fields, std::string_view key, float highest = 12) {
  return audio::gain_of(fields.number(key, -80, highest));
}
float pitch(Fields& fields, std::string_view key) { return fields.number(key, 0.25F, 4); }
float seconds(Fields& fields, std::string_view key) { return fields.number(key, 0.01F, 60); }
float metres(Fields& fields, std::string_view key) { return fields.number(key, 1, 100'000); }
float share(Fields& fields, std::string_view key) { return fields.number(key, 0, 1); }

CueMix read_cue(Fields& fields) {
  CueMix cue;
  cue.files = fields.files("files", folder);
  cue.bus = fields.choice("bus", bus::names);
  cue.gain = gain(fields, "gain");
  if (fields.has("pitch")) cue.pitch = pitch(fields, "pitch");
  if (fields.has("spread")) cue.spread = fields.number("spread", 0, 0.5F);
  if (fields.has("reach")) cue.reach = metres(fields, "reach");
  if (fields.has("spacing")) cue.spacing = seconds(fields, "spacing");
  if (fields.has("priority")) cue.priority = fields.number("priority", 0.01F, 1000);
  if (fields.has("duck")) cue.duck = gain(fields, "duck", 0);
  return cue;
}

MusicMix read_music(Fields& fields) {
  MusicMix music{.sting_seconds = seconds(fields, "sting_seconds")};
  fields.tables("layers", [&](Fields& layer) {
    const float enters = share(layer, "enters");
    music.layers.push_back({.file = layer.file("file", folder),
                            .gain = gain(layer, "gain"),
                            .enters = enters,
                            .full = layer.number("full", enters, 1)});
  });
  if (music.layers.size() > max_layers) fields.reject("layers", std::format("must be at most {}", max_layers));
  return music;
}

DriveMix read_drive(Fields& fields) {
  return {.idle_pitch = pitch(fields, "idle_pitch"),
          .full_pitch = pitch(fields, "full_pitch"),
          .boost_pitch = pitch(fields, "boost_pitch"),
          .idle_gain = gain(fields, "idle_gain"),
          .lag_seconds = seconds(fields, "lag_seconds")};
}

TrafficMix read_traffic(Fields& fields) {
  return {.fading_reaches = fields.number("fading_reaches", 1, 1000),
          .formation_gain = gain(fields, "formation_gain", 0),
          .rush_speed = fields.number("rush_speed", 1, 10'000)};
}

WarningMix read_warnings(Fields& fields) {
  return {.missile_range = metres(fields, "missile_range"),
          .missile_far_seconds = seconds(fields, "missile_far_seconds"),
          .missile_near_seconds = seconds(fields, "missile_near_seconds"),
          .locking_seconds = seconds(fields, "locking_seconds"),
          .locking_pitch = pitch(fields, "locking_pitch"),
          .low_hull = share(fields, "low_hull"),
          .repeat_seconds = seconds(fields, "repeat_seconds")};
}

DangerMix read_danger(Fields& fields) {
  return {.commotion = share(fields, "commotion"),
          .attacker = share(fields, "attacker"),
          .missile = share(fields, "missile"),
          .damage = share(fields, "damage"),
          .heat = share(fields, "heat"),
          .endgame = share(fields, "endgame"),
          .rise_seconds = seconds(fields, "rise_seconds"),
          .fall_seconds = seconds(fields, "fall_seconds")};
}

}  // namespace

Mix read_mix(const Layers& layers, Faults& faults) {
  Mix mix;
  Fields::read_layered(layers, "sounds/mix.toml", faults, [&](Fields& file) {
    mix.mixer = {.voices = file.count("voices", 1, audio::MixerOptions::max_voices),
                 .speed_of_sound = file.number("speed_of_sound", 100, 100'000),
                 .muffle_distance = metres(file, "muffle_distance")};
    mix.gain = gain(file, "gain");
    mix.duck_seconds = seconds(file, "duck_seconds");
    mix.focus_pitch = pitch(file, "focus_pitch");
    mix.muffled_treble = gain(file, "muffled_treble", 0);
    mix.busy_events = file.number("busy_events", 1, 1e6F);
    file.table("ceilings", [&](Fields& table) {
      for (std::size_t index = 0; index < bus::count; ++index) mix.ceilings[index] = gain(table, bus::names[index], 0);
    });
    file.table("drive", [&](Fields& table) { mix.drive = read_drive(table); });
    file.table("traffic", [&](Fields& table) { mix.traffic = read_traffic(table); });
    file.table("warnings", [&](Fields& table) { mix.warnings = read_warnings(table); });
    file.table("danger", [&](Fields& table) { mix.danger = read_danger(table); });
    file.table("music", [&](Fields& table) { mix.music = read_music(table); });
    file.table("cues", [&](Fields& cues) {
      for (std::size_t index = 0; index < cue_names.size(); ++index) {
        cues.table(cue_names[index], [&](Fields& cue) { mix.cues.at(index) = read_cue(cue); });
      }
    });
  });
  return mix;
}

Mix load_mix(const Layers& layers) {
  return or_raise([&](Faults& faults) { return read_mix(layers, faults); });
}

}  // namespace myriad::sound
