// What survival's kills leave behind. A pick-up flies to a seat that comes near, so that nobody has to thread one.
#include <algorithm>

#include "game/sim/dice.hpp"
#include "game/sim/geometry.hpp"
#include "game/sim/roster.hpp"
#include "game/sim/systems/deaths.hpp"
#include "game/sim/systems/systems.hpp"

namespace myriad::sim {
namespace {

using content::PickupKind;

/// Of the dead ship's velocity.
constexpr float drift_share = 0.08F;
/// Over the ship's own.
constexpr float homing_speed = 260;
constexpr float touch_distance = 16;

void drop(World& world, const content::Survival& survival, const Event& kill) {
  float roll = dice(*world.stage, Roll::pickup, world.tick, kill.ship.bits).unit();
  for (std::size_t kind = 0; kind < survival.pickup_chances.size(); ++kind) {
    roll -= survival.pickup_chances[kind];
    if (roll >= 0) continue;
    world.story.pickups.push_back({kill.position, kill.velocity * drift_share, world.tick + survival.pickup_ticks,
                                   static_cast<PickupKind>(kind)});
    return;
  }
}

void use(World& world, Seat& seat, Row ship, PickupKind kind) {
  switch (kind) {
    case PickupKind::repair:
      mend(world, ship);
      break;
    case PickupKind::missiles:
      rearm(world, ship);
      break;
    case PickupKind::focus:
      seat.focus = 1;
      break;
    case PickupKind::multiplier:
      raise_multiplier(world, seat, rules_of(world).seat.max_multiplier);
      break;
  }
}

void attract(Context& context, SeatId id, Pickup& pickup, float reach) {
  World& world = context.world;
  const std::optional<Row> ship = world.ships.find(world.seats[id].ship);
  if (!ship) return;
  const glm::vec3 offset = world.ships.get<Pose>(*ship).position - pickup.position;
  if (length_squared(offset) > squared(reach)) return;
  pickup.velocity = world.ships.get<Motion>(*ship).velocity + direction_or(offset, world_up) * homing_speed;
  if (length_squared(offset) > squared(touch_distance)) return;
  use(world, world.seats[id], *ship, pickup.kind);
  pickup.expiry = world.tick;
  context.output.events.push_back(event_about(world, EventKind::pickup, *ship));
  context.output.events.back().at_seat = id;
  context.output.events.back().part = static_cast<PartId>(pickup.kind);
}

}  // namespace

void run_pickups(Context& context) {
  World& world = context.world;
  const std::optional<content::Survival>& survival = world.stage->mission->survival;
  if (!survival) return;
  for (const Event& event : context.output.events) {
    if (event.kind == EventKind::kill && event.side == enemy_side) drop(world, *survival, event);
  }
  for (Pickup& pickup : world.story.pickups) {
    pickup.position += pickup.velocity * tick_seconds;
    for (std::size_t seat = 0; seat < world.seats.size() && world.tick < pickup.expiry; ++seat) {
      attract(context, static_cast<SeatId>(seat), pickup, survival->pickup_reach);
    }
  }
  std::erase_if(world.story.pickups, [&](const Pickup& pickup) { return world.tick >= pickup.expiry; });
}

}  // namespace myriad::sim
