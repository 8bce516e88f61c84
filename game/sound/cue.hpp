#pragma once

#include <array>
#include <cstddef>
#include <string_view>
#include <utility>

namespace myriad::sound {

// One list makes both the enumeration and the names in mix.toml, so that the two cannot drift apart.
// clang-format off
#define MYRIAD_CUES(X) \
  X(light_gun) X(medium_gun) X(heavy_gun) X(turret_gun) X(flak_gun) X(beam) X(missile) X(torpedo) X(flare) \
  X(shield_hit) X(hull_hit) X(deflection) X(ram) X(burst) X(star_jump) \
  X(small_explosion) X(medium_explosion) X(large_explosion) \
  X(light_ship) X(medium_ship) X(heavy_ship) X(frigate) X(carrier) X(rocket) X(distant_battle) \
  X(own_light_gun) X(own_medium_gun) X(own_heavy_gun) X(own_missile) X(own_torpedo) X(own_flare) \
  X(own_shield_hit) X(own_hull_hit) X(own_ram) X(own_death) \
  X(drive) X(afterburner) X(thrusters) X(boost) X(focus_in) X(focus_out) \
  X(shield_marker) X(hull_marker) X(kill) X(target) X(locking) X(locked) X(power) X(order) X(repair) \
  X(overheat) X(shield_down) X(missile_warning) X(attacker_warning) X(hull_warning) X(arena_warning) \
  X(pickup) X(radio) X(objective_given) X(objective_done) X(objective_failed) X(checkpoint) X(wave) \
  X(menu_move) X(menu_confirm) X(menu_back) X(victory) X(defeat)
// clang-format on

#define MYRIAD_CUE_ENUMERATOR(name) name,
#define MYRIAD_CUE_NAME(name) std::string_view(#name),

/// Something that the game can ask to be heard.
enum class Cue { MYRIAD_CUES(MYRIAD_CUE_ENUMERATOR) };
inline constexpr std::array cue_names{MYRIAD_CUES(MYRIAD_CUE_NAME)};

#undef MYRIAD_CUE_NAME
#undef MYRIAD_CUE_ENUMERATOR
#undef MYRIAD_CUES

template <class Value>
struct ByCue : std::array<Value, cue_names.size()> {
  Value& operator[](Cue cue) { return this->data()[std::to_underlying(cue)]; }
  const Value& operator[](Cue cue) const { return this->data()[std::to_underlying(cue)]; }
};

}  // namespace myriad::sound
