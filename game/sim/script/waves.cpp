// Survival goes round and round: a rest, a wave, and a choice of upgrade.
#include <algorithm>
#include <ranges>

#include "game/sim/dice.hpp"
#include "game/sim/geometry.hpp"
#include "game/sim/roster.hpp"
#include "game/sim/script/script.hpp"
#include "game/sim/script/spawn.hpp"
#include "game/sim/systems/seating.hpp"
#include "game/sim/systems/systems.hpp"

namespace myriad::sim {
namespace {

using content::Survival;
using content::Upgrade;

/// Of one entry in one wave, however long a run lasts.
constexpr float most_small_ships = 200;
constexpr float most_capitals = 4;
/// A wave comes from near the level, where a pilot looks.
constexpr glm::vec3 bearing_extent{1, 0.35F, 1};

void enter(World& world, WavePhase phase) {
  world.story.wave.phase = phase;
  world.story.wave.since = world.tick;
}

void send_wave(Context& context, const Survival& survival) {
  World& world = context.world;
  const std::uint32_t number = world.story.wave.number;
  Random random = dice(*world.stage, Roll::wave, world.tick);
  Berths berths(world);
  // Leaning towards the middle keeps the fight inside the arena.
  const glm::vec3 inward = -position_of(world, world.seats[0]) * (2 / world.stage->arena_radius);
  for (const content::WaveEntry& entry : survival.entries) {
    if (number < entry.first || (number - entry.first) % entry.every != 0) continue;
    content::Spawn spawn = entry.spawn;
    const float count = static_cast<float>(spawn.count) + entry.growth * static_cast<float>(number - entry.first);
    const bool capital = content::is_capital(content_of(world).ships[spawn.type].ship_class);
    spawn.count = static_cast<std::uint32_t>(std::min(count, capital ? most_capitals : most_small_ships));
    spawn.near_player = true;
    spawn.at = direction_or(random.direction() * bearing_extent + inward, world_up) * survival.distance;
    spawn.to = spawn.at / 2.0F;
    send_for(world, spawn, berths, random);
  }
  for (const Seat& seat : world.seats) call_wingmen(world, seat, berths, random);
  context.output.events.push_back(news(world, EventKind::wave));
  enter(world, WavePhase::fight);
}

bool is_of_use(const World& world, const Upgrade& upgrade) {
  const Seat& seat = world.seats[0];
  if (world.squadrons[seat.wing].complement + upgrade.wingmen > content::max_squadron) return false;
  if (upgrade.weapon == content::no_weapon) return true;
  return std::ranges::any_of(std::array{seat.loadout.gun, seat.loadout.launcher}, [&](content::WeaponId fitted) {
    return fitted != upgrade.weapon && can_replace(weapon_of(world, upgrade.weapon), weapon_of(world, fitted));
  });
}

void make_offer(World& world, const Survival& survival) {
  Wave& wave = world.story.wave;
  std::vector<std::uint8_t> left;
  for (const auto& [index, upgrade] : std::views::enumerate(survival.upgrades)) {
    if (wave.taken[index] < upgrade.limit && is_of_use(world, upgrade))
      left.push_back(static_cast<std::uint8_t>(index));
  }
  Random random = dice(*world.stage, Roll::offer, 0, wave.number);
  for (wave.offered = 0; wave.offered < wave.offer.size() && !left.empty(); ++wave.offered) {
    const auto drawn = left.begin() + random.below(static_cast<std::uint32_t>(left.size()));
    wave.offer[wave.offered] = *drawn;
    left.erase(drawn);
  }
  enter(world, wave.offered > 0 ? WavePhase::choice : WavePhase::rest);
}

void clear_wave(Context& context, const Survival& survival) {
  World& world = context.world;
  Event event = news(world, EventKind::objective_done);
  for (Seat& seat : world.seats) {
    event.points =
        add_points(seat.record, std::uint64_t{survival.wave_score} * world.story.wave.number, seat.multiplier);
  }
  context.output.events.push_back(event);
  ++world.story.wave.number;
  make_offer(world, survival);
}

void grant(World& world, Seat& seat, const Upgrade& upgrade) {
  for (std::size_t perk = 0; perk < seat.perks.size(); ++perk) seat.perks[perk] *= upgrade.perks[perk];
  seat.lives += upgrade.lives;
  world.squadrons[seat.wing].complement += static_cast<std::uint8_t>(upgrade.wingmen);
  for (content::WeaponId* fitted : {&seat.loadout.gun, &seat.loadout.launcher}) {
    if (upgrade.weapon == content::no_weapon) break;
    if (can_replace(weapon_of(world, upgrade.weapon), weapon_of(world, *fitted))) *fitted = upgrade.weapon;
  }
  if (const std::optional<Row> ship = world.ships.find(seat.ship)) arm(world, *ship, seat.loadout);
}

void await_choice(Context& context, const Survival& survival) {
  World& world = context.world;
  Wave& wave = world.story.wave;
  const std::optional<std::uint8_t> asked = context.commands[0].upgrade;
  const bool chosen = asked && *asked < wave.offered;
  if (!chosen && world.tick < wave.since + survival.choice_ticks) return;
  const std::uint8_t index = wave.offer[chosen ? *asked : 0];
  ++wave.taken[index];
  wave.offered = 0;
  grant(world, world.seats[0], survival.upgrades[index]);
  enter(world, WavePhase::rest);
}

}  // namespace

void run_waves(Context& context) {
  World& world = context.world;
  const std::optional<Survival>& survival = world.stage->mission->survival;
  if (!survival || world.winner != Winner::none) return;
  const Wave& wave = world.story.wave;
  if (wave.phase == WavePhase::fight) {
    if (is_wiped_out(world.fleets[enemy_side])) clear_wave(context, *survival);
    return;
  }
  // With nothing to shoot at, the multiplier waits.
  for (Seat& seat : world.seats) ++seat.multiplier_until;
  if (wave.phase == WavePhase::choice) {
    await_choice(context, *survival);
  } else if (world.tick >= wave.since + survival->rest_ticks) {
    send_wave(context, *survival);
  }
}

}  // namespace myriad::sim
