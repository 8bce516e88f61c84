// Tells each seat what to do next, and warns it of what it is about to hit.
#include <algorithm>

#include "game/sim/geometry.hpp"
#include "game/sim/parts.hpp"
#include "game/sim/systems/counsel.hpp"
#include "game/sim/systems/systems.hpp"

namespace myriad::sim {
namespace {

constexpr Tick advice_ticks = 6;
constexpr float obstacle_warning_seconds = 2.5F;
constexpr float missile_warning_range = 650;

Obstacle look_ahead(const Context& context, Row ship) {
  const World& world = context.world;
  const glm::vec3 from = world.ships.get<Pose>(ship).position;
  const glm::vec3 path = world.ships.get<Motion>(ship).velocity * obstacle_warning_seconds;
  const collision::Hit hit =
      context.movers.space.cast_ray({from, from + path, type_of(world, ship).radius, {layer::solid}});
  return {from + path * hit.time, hit.normal, hit ? hit.time * obstacle_warning_seconds : -1};
}

bool missile_is_near(const World& world, const Seat& seat, const glm::vec3& position) {
  return std::ranges::any_of(world.missiles.column<Missile>(), [&](const Missile& missile) {
    return missile.target.ship == seat.ship && within(missile.position, position, missile_warning_range);
  });
}

bool needs_hangar(const World& world, Row ship) {
  const content::ShipType& type = type_of(world, ship);
  const bool disarmed = type.ship_class == content::ShipClass::bomber && world.ships.get<Arms>(ship).missiles == 0;
  return disarmed || world.ships.get<Vitals>(ship).hull < type.hull * rules_of(world).seat.repair_hull;
}

void counsel(const Context& context, Seat& seat, Row ship) {
  const World& world = context.world;
  const glm::vec3 position = world.ships.get<Pose>(ship).position;
  const Counsel next = counsel_for(context, seat, ship);
  seat.goal = next.goal;
  seat.objective = next.objective;
  if (seat.ticks_outside > 0) {
    seat.advice = Advice::return_to_battle;
  } else if (missile_is_near(world, seat, position)) {
    seat.advice = Advice::evade_missile;
  } else if (next.objective && needs_hangar(world, ship) && nearest_dock(world, seat.side, position)) {
    seat.advice = Advice::repair;
  } else {
    seat.advice = next.advice;
  }
}

}  // namespace

void advise(Context& context) {
  World& world = context.world;
  for (Seat& seat : world.seats) {
    const std::optional<Row> ship = world.ships.find(seat.ship);
    if (!ship) continue;
    seat.obstacle = look_ahead(context, *ship);
    if (has_turn(world.tick, 0, advice_ticks)) counsel(context, seat, *ship);
  }
}

}  // namespace myriad::sim
