// Keeps the fleets' strengths and the seats' multipliers, and decides the battle.
#include "game/sim/systems/judge.hpp"

#include <algorithm>
#include <utility>

#include "game/sim/parts.hpp"
#include "game/sim/systems/systems.hpp"

namespace myriad::sim {
namespace {

/// Long enough for a lone pilot to cross the arena, repair and come back.
constexpr Tick longest_lull = 180 * ticks_per_second;

/// Returns how many of its capital ships are alive.
std::uint32_t take_stock(World& world, Side side) {
  Strength& fleet = world.fleets[side];
  float health = 0;
  std::uint32_t capitals = 0;
  bool can_launch = false;
  for (const Capital& capital : world.capitals) {
    if (capital.side != side) continue;
    if (capital.phase == Phase::alive) ++capitals;
    if (!is_carrier(world, capital) || capital.phase > Phase::alive) continue;
    health += capital.phase == Phase::due ? 1 : world.ships.get<Vitals>(row_of(world, capital)).hull;
    can_launch = can_launch || standing(world, capital, content::PartKind::hangar) != 0;
  }
  fleet.carrier_health = health / static_cast<float>(std::max(fleet.carriers_at_start, 1U));
  if (!can_launch) fleet.reserves = 0;
  return capitals;
}

bool has_lost_its_carriers(const Strength& fleet) { return fleet.carriers_at_start > 0 && fleet.carriers == 0; }

/// A script that can declare a victory is the only way to one, and waves never end.
void judge_enemy(World& world) {
  const content::Mission& mission = *world.stage->mission;
  const auto wins = [](const content::Trigger& trigger) { return !trigger.victory.empty(); };
  if (mission.survival || std::ranges::any_of(mission.script.triggers, wins)) return;
  const Strength& fleet = world.fleets[enemy_side];
  if (has_lost_its_carriers(fleet)) decide(world, Winner::player, {Cause::carriers});
  if (fleet.at_start > 0 && is_wiped_out(fleet)) decide(world, Winner::player, {Cause::last_ship});
  // Spent fleets can be left with ships that will never meet. A script may keep the player waiting on purpose.
  if (mission.script.triggers.empty() && world.tick - world.last_action >= longest_lull) {
    const auto standing_of = [&](Side side) {
      return std::pair(world.fleets[side].carrier_health, world.fleets[side].ships);
    };
    decide(world, standing_of(player_side) > standing_of(enemy_side) ? Winner::player : Winner::enemy,
           {Cause::withdrawal});
  }
}

void judge_player(World& world, std::uint32_t capitals) {
  const Strength& fleet = world.fleets[player_side];
  if (has_lost_its_carriers(fleet)) decide(world, Winner::enemy, {Cause::carriers});
  if (world.stage->mission->lives > 0) {
    if (world.seats[0].lives == 0) decide(world, Winner::enemy, {Cause::lives});
  } else if (fleet.ships == capitals && fleet.reserves == 0) {
    decide(world, Winner::enemy, {Cause::last_ship});
  }
}

}  // namespace

void decide(World& world, Winner winner, Ending ending) {
  if (world.winner != Winner::none) return;
  world.winner = winner;
  world.end_tick = world.tick;
  world.story.ending = ending;
  for (Seat& seat : world.seats) seat.result = seat.record;
  for (const content::Objective& objective : script_of(world).objectives) {
    Beat& beat = world.story.beats[objective.beat];
    const bool prevented = beat.status == Status::open && objective.done.test == content::Test::never;
    if (prevented && winner == Winner::player) beat = {.status = Status::done, .since = world.tick};
  }
}

void judge(Context& context) {
  World& world = context.world;
  for (Seat& seat : world.seats) {
    if (seat.multiplier == 1 || world.tick < seat.multiplier_until) continue;
    --seat.multiplier;
    seat.multiplier_until = world.tick + rules_of(world).seat.multiplier_ticks;
  }
  const std::uint32_t capitals = take_stock(world, player_side);
  take_stock(world, enemy_side);
  judge_enemy(world);
  judge_player(world, capitals);
}

}  // namespace myriad::sim
