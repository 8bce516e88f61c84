// The numbers of assets/rules.toml, which explains each. Angles are in radians, and a cone is stored as the cosine of
// its half angle.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "game/content/rock.hpp"

namespace myriad::content {

enum class Difficulty : std::uint8_t { easy, normal, hard };
inline constexpr std::array<std::string_view, 3> difficulty_names{"easy", "normal", "hard"};

inline constexpr std::uint32_t max_attackers = 8;
inline constexpr std::uint32_t max_squadron = 6;

struct DifficultyRules {
  std::uint32_t attackers = 0;
  std::uint32_t missiles = 0;
  std::uint32_t attacker_gap_ticks = 0;
  float aim_error = 0;
  float damage_taken = 0;
  float damage_to_ships = 0;
  float damage_to_capitals = 0;
  float torpedo_armour = 1;
};

struct FlightRules {
  float bank = 0;
  float favoured_power = 0;
  float starved_power = 0;
  std::uint32_t shield_delay_ticks = 0;
  float safe_ram_speed = 0;
  float ram_damage = 0;
  float bounce = 0;
  std::uint32_t reel_ticks = 0;
};

struct WeaponRules {
  float gun_cone = 0;
  float assist_angle = 0;
  float cooling = 0;
  float resume_heat = 0;
  float lock_cone = 0;
  float seeker_cone = 0;
  float evasion_acceleration = 0;
  float evasion_range = 0;
  std::uint32_t flare_ticks = 0;
  float flare_range = 0;
};

struct SeatRules {
  std::uint32_t wingmen = 0;
  std::uint32_t wing_refill_ticks = 0;
  std::uint32_t respawn_ticks = 0;
  std::uint32_t grace_ticks = 0;
  std::uint32_t missile_grace_ticks = 0;
  std::uint32_t turn_back_ticks = 0;
  float focus_time_scale = 0;
  float focus_seconds = 0;
  float focus_per_kill = 0;
  std::uint32_t multiplier_ticks = 0;
  std::uint32_t max_multiplier = 0;
  std::uint32_t torpedo_score = 0;
  std::uint32_t turret_score = 0;
  std::uint32_t part_score = 0;
  float repair_hull = 0;
  std::uint32_t opening_ticks = 0;
  std::uint32_t defence_ticks = 0;
};

struct CapitalRules {
  std::uint32_t launch_ticks = 0;
  float turret_turn_rate = 0;
  float turret_error = 0;
  float beam_cone = 0;
  std::uint32_t frigate_dying_ticks = 0;
  std::uint32_t carrier_dying_ticks = 0;
};

struct PilotRules {
  std::uint32_t squadron_size = 0;
  float sight = 0;
  float leash = 0;
  float aim_error = 0;
  float wing_aim_error = 0;
  std::uint32_t burst_ticks = 0;
  std::uint32_t pause_ticks = 0;
  std::uint32_t patience_ticks = 0;
  std::uint32_t extend_ticks = 0;
  std::uint32_t break_ticks = 0;
  std::uint32_t break_gap_ticks = 0;
  float missile_chance = 0;
  float flare_chance = 0;
  float evade_chance = 0;
  float run_length = 0;
  std::uint32_t assault_ticks = 0;
};

struct Rules {
  /// By Difficulty.
  std::array<DifficultyRules, difficulty_names.size()> difficulties;
  FlightRules flight;
  WeaponRules weapons;
  SeatRules seat;
  CapitalRules capitals;
  PilotRules pilots;
  /// For a mission that names none.
  std::vector<Rock> rocks;
};

}  // namespace myriad::content
