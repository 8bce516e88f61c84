#include "game/sim/script/conditions.hpp"

#include <algorithm>
#include <bit>

#include "game/sim/geometry.hpp"
#include "game/sim/parts.hpp"

namespace myriad::sim {
namespace {

using content::Condition;
using content::Test;

/// A ship has arrived within this distance of its station or its post.
constexpr float arrival_distance = 250;

Progress destruction(const World& world, const Condition& condition) {
  const Muster& muster = world.story.units[condition.unit];
  if (!condition.parts) return {muster.lost, muster.spawned};
  Progress progress{.total = 0};
  for (const Capital& capital : world.capitals) {
    if (capital.unit != condition.unit) continue;
    const auto all = std::ranges::count(type_of(world, capital).parts, *condition.parts, &content::Part::kind);
    const int left = capital.phase > Phase::alive ? 0 : std::popcount(standing(world, capital, *condition.parts));
    progress.count += static_cast<std::uint32_t>(all - left);
    progress.total += static_cast<std::uint32_t>(all);
  }
  return progress;
}

Progress arrivals(const World& world, content::UnitId unit) {
  Progress progress{.total = world.story.units[unit].spawned - world.story.units[unit].lost};
  for_each_ship(world, unit, [&](Row ship) {
    const auto end = [&] {
      if (!is_small(world, ship)) return capital_of(world, ship).station;
      const Squadron& squadron = squadron_of(world, ship);
      return world.stage->fronts[squadron.front] + squadron.post;
    };
    if (within(world.ships.get<Pose>(ship).position, end(), arrival_distance)) ++progress.count;
  });
  return progress;
}

bool is_reached(const World& world, const Condition& condition) {
  return std::ranges::any_of(world.seats, [&](const Seat& seat) {
    return seat.ship && within(position_of(world, seat), condition.point, condition.radius);
  });
}

Progress measure(const World& world, const Condition& condition, const Beat& beat) {
  const auto deed = static_cast<std::size_t>(condition.deed);
  switch (condition.test) {
    case Test::elapsed:
      return {world.tick - beat.since};
    case Test::destroyed:
      return destruction(world, condition);
    case Test::damaged:
      return {health_of(world, condition.unit) < condition.health ? 1U : 0U};
    case Test::arrived:
      return arrivals(world, condition.unit);
    case Test::reach:
      return {is_reached(world, condition) ? 1U : 0U};
    case Test::did:
      return {world.story.deeds[deed] - beat.deeds[deed]};
    case Test::never:
      break;
  }
  return {};
}

}  // namespace

Progress progress_of(const World& world, const Condition& condition, const Beat& beat) {
  Progress progress = measure(world, condition, beat);
  if (condition.count > 0) progress.total = condition.count;
  return progress;
}

void for_each_ship(const World& world, content::UnitId unit, std::function_ref<void(Row)> visit) {
  if (script_of(world).units[unit].capital) {
    for (const Capital& capital : world.capitals) {
      if (capital.unit == unit && capital.phase == Phase::alive) visit(row_of(world, capital));
    }
    return;
  }
  for (const Squadron& squadron : world.squadrons) {
    if (squadron.unit != unit) continue;
    for (const ShipId member : members_of(squadron)) visit(*world.ships.find(member));
  }
}

float health_of(const World& world, content::UnitId unit) {
  const Muster& muster = world.story.units[unit];
  // Ships that have yet to jump in are whole.
  auto left = static_cast<float>(muster.spawned - muster.lost);
  for_each_ship(world, unit, [&](Row ship) { left -= 1 - hull_share(world, ship); });
  return muster.spawned > 0 ? left / static_cast<float>(muster.spawned) : 1;
}

}  // namespace myriad::sim
