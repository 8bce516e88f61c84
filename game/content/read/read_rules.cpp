#include "game/content/read/readers.hpp"
#include "game/content/read/rigging.hpp"

namespace myriad::content {
namespace {

/// The shortest time that is still a tick.
constexpr float instant = 0.02F;
constexpr std::uint32_t max_score = 10'000;

/// The cosine is summed from its series, since libm's differs from one system to the next.
float read_cone(Fields& fields, std::string_view key) {
  const double angle = fields.radians(key, 0.1F, 180);
  double cosine = 1;
  for (int term = 24; term > 0; term -= 2) cosine = 1 - cosine * angle * angle / (term * (term - 1));
  return static_cast<float>(cosine);
}

DifficultyRules read_difficulty(Fields& fields) {
  return {.attackers = fields.count("attackers", 0, max_attackers),
          .missiles = fields.count("missiles", 0, max_attackers),
          .attacker_gap_ticks = read_ticks(fields, "attacker_gap_seconds", 0, 60),
          .aim_error = fields.radians("aim_error_degrees", 0, 20),
          .damage_taken = fields.number("damage_taken", 0, 10),
          .damage_to_ships = fields.number("damage_to_ships", 0.1F, 100),
          .damage_to_capitals = fields.number("damage_to_capitals", 0.1F, 100),
          .torpedo_armour = fields.number("torpedo_armour", 1, 1000)};
}

FlightRules read_flight(Fields& fields) {
  return {.bank = fields.number("bank", 0, 2),
          .favoured_power = fields.number("favoured_power", 1, 3),
          .starved_power = fields.number("starved_power", 0.2F, 1),
          .shield_delay_ticks = read_ticks(fields, "shield_delay_seconds", 0, 60),
          .safe_ram_speed = fields.number("safe_ram_speed", 0, 1000),
          .ram_damage = fields.number("ram_damage", 0, 100),
          .bounce = fields.number("bounce", 0, 1),
          .reel_ticks = read_ticks(fields, "reel_seconds", 0, 5)};
}

WeaponRules read_weapons(Fields& fields) {
  return {.gun_cone = read_cone(fields, "gun_cone_degrees"),
          .assist_angle = fields.radians("assist_degrees", 0, 20),
          .cooling = fields.number("cooling", 0.01F, 10),
          .resume_heat = fields.number("resume_heat", 0, 1),
          .lock_cone = read_cone(fields, "lock_cone_degrees"),
          .seeker_cone = read_cone(fields, "seeker_cone_degrees"),
          .evasion_acceleration = fields.number("evasion_acceleration", 1, 10'000),
          .evasion_range = fields.number("evasion_range", 0, max_distance),
          .flare_ticks = read_ticks(fields, "flare_seconds", instant, 30),
          .flare_range = fields.number("flare_range", 0, max_distance)};
}

SeatRules read_seat(Fields& fields) {
  return {.wingmen = fields.count("wingmen", 0, max_squadron),
          .wing_refill_ticks = read_ticks(fields, "wing_refill_seconds", 1, 3600),
          .respawn_ticks = read_ticks(fields, "respawn_seconds", instant, 60),
          .grace_ticks = read_ticks(fields, "grace_seconds", 0, 60),
          .missile_grace_ticks = read_ticks(fields, "missile_grace_seconds", 0, 3600),
          .turn_back_ticks = read_ticks(fields, "turn_back_seconds", instant, 60),
          .focus_time_scale = fields.number("focus_time_scale", 0.05F, 1),
          .focus_seconds = fields.number("focus_seconds", 0.1F, 600),
          .focus_per_kill = fields.number("focus_per_kill", 0, 1),
          .multiplier_ticks = read_ticks(fields, "multiplier_seconds", instant, 600),
          .max_multiplier = fields.count("max_multiplier", 1, 20),
          .torpedo_score = fields.count("torpedo_score", 0, max_score),
          .turret_score = fields.count("turret_score", 0, max_score),
          .part_score = fields.count("part_score", 0, max_score),
          .repair_hull = fields.number("repair_hull", 0, 1),

          .opening_ticks = read_ticks(fields, "opening_seconds", 0, 3600),
          .defence_ticks = read_ticks(fields, "defence_seconds", 0, 3600)};
}

CapitalRules read_capitals(Fields& fields) {
  return {.launch_ticks = read_ticks(fields, "launch_seconds", 0.3F, 600),
          .turret_turn_rate = fields.radians("turret_turn_degrees", 1, 720),
          .turret_error = fields.radians("turret_error_degrees", 0, 20),
          .beam_cone = read_cone(fields, "beam_cone_degrees"),
          .frigate_dying_ticks = read_ticks(fields, "frigate_dying_seconds", instant, 60),
          .carrier_dying_ticks = read_ticks(fields, "carrier_dying_seconds", instant, 60)};
}

PilotRules read_pilots(Fields& fields) {
  return {.squadron_size = fields.count("squadron_size", 1, max_squadron),
          .sight = fields.number("sight", 100, max_distance),
          .leash = fields.number("leash", 100, max_distance),
          .aim_error = fields.radians("aim_error_degrees", 0, 20),
          .wing_aim_error = fields.radians("wing_aim_error_degrees", 0, 20),
          .burst_ticks = read_ticks(fields, "burst_seconds", 0.1F, 60),
          .pause_ticks = read_ticks(fields, "pause_seconds", 0, 60),
          .patience_ticks = read_ticks(fields, "patience_seconds", 1, 600),
          .extend_ticks = read_ticks(fields, "extend_seconds", 0.1F, 60),
          .break_ticks = read_ticks(fields, "break_seconds", 0.1F, 60),
          .break_gap_ticks = read_ticks(fields, "break_gap_seconds", 0, 600),
          .missile_chance = fields.number("missile_chance", 0, 1),
          .flare_chance = fields.number("flare_chance", 0, 1),
          .evade_chance = fields.number("evade_chance", 0, 1),
          .run_length = fields.number("run_length", 400, 1500),
          .assault_ticks = read_ticks(fields, "assault_seconds", 1, 3600)};
}

}  // namespace

void read_rules(Fields& fields, const Content& content, Rules& rules) {
  for (std::size_t level = 0; level < difficulty_names.size(); ++level) {
    fields.table(difficulty_names[level], [&](Fields& table) { rules.difficulties[level] = read_difficulty(table); });
  }
  fields.table("flight", [&](Fields& table) { rules.flight = read_flight(table); });
  fields.table("weapons", [&](Fields& table) { rules.weapons = read_weapons(table); });
  fields.table("seat", [&](Fields& table) { rules.seat = read_seat(table); });
  fields.table("capitals", [&](Fields& table) { rules.capitals = read_capitals(table); });
  fields.table("pilots", [&](Fields& table) { rules.pilots = read_pilots(table); });
  fields.table("rocks", [&](Fields& table) { rules.rocks = read_rock_kinds(table, "models", content); });
}

}  // namespace myriad::content
