#include "game/sim/ai/objectives.hpp"

#include <bit>

#include "game/sim/parts.hpp"
#include "game/sim/targets.hpp"

namespace myriad::sim {
namespace {

/// The chance that a strike goes for a turret that can be harmed, or for a frigate.
constexpr float turret_chance = 0.3F;
constexpr float frigate_chance = 0.12F;

PartId any_of(content::PartSet parts, Random& random) {
  for (auto skip = random.below(static_cast<std::uint32_t>(std::popcount(parts))); skip > 0; --skip) parts &= parts - 1;
  return static_cast<PartId>(std::countr_zero(parts));
}

bool is_open(const World& world, const Capital& capital, PartId part) {
  if (part == whole_ship) return !is_carrier(world, capital);
  return capital.parts[part].health > 0 && !content::contains(invulnerable_parts(world, capital), part);
}

}  // namespace

Target vital_target(const World& world, const Capital& capital, Random& random) {
  return {.ship = capital.ship,
          .part = is_carrier(world, capital) ? any_of(weak_points(world, capital), random) : whole_ship};
}

Target strike_target(const World& world, const Capital& carrier, std::uint32_t front, Random& random) {
  const content::PartSet turrets =
      standing(world, carrier, content::PartKind::turret) & ~invulnerable_parts(world, carrier);
  if (turrets != 0 && random.chance(turret_chance)) return {.ship = carrier.ship, .part = any_of(turrets, random)};
  for (const Capital& capital : world.capitals) {
    const bool frigate = capital.front == front && capital.side == carrier.side && capital.phase == Phase::alive &&
                         !is_carrier(world, capital) && capital.unit == content::no_unit;
    if (frigate && random.chance(frigate_chance)) return {.ship = capital.ship};
  }
  return vital_target(world, carrier, random);
}

bool follow_order(const World& world, Squadron& squadron, Random& random) {
  const std::optional<Track> track = locate(world, squadron.order);
  if (!track) {
    squadron.order = {};
    return false;
  }
  squadron.goal = track->position;
  if (!track->capital) return true;
  const Capital& capital = capital_of(world, *world.ships.find(squadron.order.ship));
  if (is_open(world, capital, squadron.order.part)) {
    squadron.objective = squadron.order;
  } else if (!locate(world, squadron.objective)) {
    squadron.objective = vital_target(world, capital, random);
  }
  return true;
}

}  // namespace myriad::sim
