// Removes what ended in the last tick, and takes capital ships through their deaths.
#include "game/sim/dice.hpp"
#include "game/sim/parts.hpp"
#include "game/sim/systems/systems.hpp"

namespace myriad::sim {
namespace {

/// The chance of a blast in each tick, at the start and at the end of a carrier's or a frigate's death.
constexpr float first_blast_chance = 0.05F;
constexpr float last_blast_chance = 0.25F;
/// As shares of the ship's radius.
constexpr float smallest_blast = 0.06F;
constexpr float largest_blast = 0.2F;
/// Wrecks part at this share of their distance from the ship's middle, each second.
constexpr float wreck_parting = 0.07F;
constexpr float wreck_scatter_speed = 5;
constexpr float wreck_spin = 0.035F;

void blast(Context& context, const Capital& capital) {
  const World& world = context.world;
  const float progress = dying_share(world, capital);
  Random random = dice(*world.stage, Roll::blast, world.tick, capital.ship.bits);
  if (!random.chance(glm::mix(first_blast_chance, last_blast_chance, progress))) return;
  const content::ShipType& type = type_of(world, capital);
  const auto pieces = type.shape->pieces();
  const auto corners = pieces[random.below(static_cast<std::uint32_t>(pieces.size()))].hull.vertices();
  const glm::vec3 spot = corners[random.below(static_cast<std::uint32_t>(corners.size()))];
  Event event = event_about(world, EventKind::death_blast, row_of(world, capital));
  event.position = to_world(pose_of(world, capital), spot);
  event.size *= glm::mix(smallest_blast, largest_blast, progress * random.unit());
  context.output.events.push_back(event);
}

void break_up(Context& context, Capital& capital) {
  World& world = context.world;
  const Row ship = row_of(world, capital);
  const Pose& pose = pose_of(world, capital);
  const auto& fragments = type_of(world, capital).fragments;
  Random random = dice(*world.stage, Roll::blast, world.tick, capital.ship.bits);
  for (std::size_t index = 0; index < fragments.size(); ++index) {
    const Pose place{to_world(pose, fragments[index].centre), pose.orientation};
    const glm::vec3 parting = (place.position - pose.position) * wreck_parting + random.in_ball() * wreck_scatter_speed;
    world.wrecks.push_back({.pose = place,
                            .previous = place,
                            .velocity = world.ships.get<Motion>(ship).velocity + parting,
                            .spin = random.direction() * wreck_spin,
                            .type = capital.type,
                            .fragment = static_cast<std::uint16_t>(index),
                            .born = world.tick});
  }
  context.output.events.push_back(event_about(world, EventKind::break_up, ship));
  if (is_carrier(world, capital)) --world.fleets[capital.side].carriers;
  capital.phase = Phase::gone;
  world.ships.remove(ship);
}

}  // namespace

void clear_away(Context& context) {
  World& world = context.world;
  for (const ShipId ship : world.fallen) world.ships.remove(*world.ships.find(ship));
  world.fallen.clear();
  world.missiles.remove_if([&](Row row) { return world.missiles.get<Missile>(row).hull <= 0; });
  const Tick flare_ticks = rules_of(world).weapons.flare_ticks;
  std::erase_if(world.flares, [&](const Flare& flare) { return world.tick >= flare.born + flare_ticks; });
  for (Capital& capital : world.capitals) {
    if (capital.phase != Phase::dying) continue;
    if (world.tick < capital.phase_end) {
      blast(context, capital);
    } else {
      break_up(context, capital);
    }
  }
}

}  // namespace myriad::sim
