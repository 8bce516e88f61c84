// One reader for each kind of file. `content` holds what has been read so far: weapons, then ships, then missions.
#pragma once

#include "engine/core/fields.hpp"
#include "game/content/content.hpp"

namespace myriad::content {

inline constexpr float max_distance = 20'000;
inline constexpr float max_health = 1e7F;

void read_rules(Fields& fields, const Content& content, Rules& rules);
void read_weapon(Fields& fields, const Content& content, Weapon& weapon);
void read_ship(Fields& fields, const Content& content, ShipType& ship);
void read_mission(Fields& fields, const Content& content, Mission& mission);

inline std::uint32_t read_ticks(Fields& fields, std::string_view key, float low_seconds, float high_seconds) {
  return to_ticks(fields.number(key, low_seconds, high_seconds));
}

}  // namespace myriad::content
