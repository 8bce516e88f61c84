// Puts this tick's bolts, missiles and flares into the World.
#include <algorithm>
#include <array>

#include "game/sim/dice.hpp"
#include "game/sim/systems/systems.hpp"
#include "game/sim/targets.hpp"

namespace myriad::sim {
namespace {

/// An AI pilot reacts to a missile this long before it would hit.
constexpr float warning_seconds = 1.3F;
/// A salvo is shared among the enemies this near its target.
constexpr float salvo_reach = 450;
constexpr int flares_in_a_salvo = 3;
constexpr float flare_scatter_speed = 35;
/// Of the ship's velocity.
constexpr float flare_carry = 0.5F;

bool is_over_the_cap(const World& world, Row victim) {
  if (world.ships.get<Identity>(victim).seat == no_seat) return false;
  const auto chasing = std::ranges::count(world.missiles.column<Missile>(), world.ships.id(victim),
                                          [](const Missile& missile) { return missile.target.ship; });
  return chasing >= difficulty_of(world).missiles;
}

/// Lets an AI pilot know in time to do something.
void warn(World& world, Row victim, const glm::vec3& from, float speed) {
  const float seconds = glm::distance(from, world.ships.get<Pose>(victim).position) / speed;
  world.ships.get<Mind>(victim).missile_due = world.tick + content::to_ticks(std::max(seconds - warning_seconds, 0.0F));
}

void launch(Context& context, Row ship) {
  World& world = context.world;
  auto& arms = world.ships.get<Arms>(ship);
  const std::optional<Row> victim = find_living(world, arms.target.ship);
  if (!victim || is_over_the_cap(world, *victim)) return;
  const content::ShipType& type = type_of(world, ship);
  const content::Weapon& weapon = launcher_of(world, ship);
  const auto& pose = world.ships.get<Pose>(ship);
  const glm::vec3 forward = forward_of(pose.orientation);
  const glm::vec3 rail = to_world(pose, type.missile_rails[--arms.missiles % type.missile_rails.size()]);
  const float speed = std::max(glm::dot(world.ships.get<Motion>(ship).velocity, forward), weapon.speed / 2);
  const Source source = source_of(world, ship, arms.launcher);
  arms.launcher_ready = world.tick + weapon.reload_ticks;
  context.output.events.push_back(firing_event(world, EventKind::missile_launch, ship, source, rail, forward));
  context.output.events.back().at_seat = world.ships.get<Identity>(*victim).seat;

  const float toughness = source.seat != no_seat ? difficulty_of(world).torpedo_armour : 1;
  std::array<collision::Neighbour, 3> store;
  std::span<const collision::Neighbour> others;
  if (weapon.salvo > 1 && is_small(world, *victim)) {
    others = context.movers.space.nearest(world.ships.get<Pose>(*victim).position, salvo_reach,
                                          {layer::small(opponent_of(source.side)), *victim}, store);
  }
  for (std::uint32_t index = 0; index < weapon.salvo; ++index) {
    const std::size_t turn = index % (others.size() + 1);
    const Row prey = turn == 0 ? *victim : others[turn - 1].body;
    if (is_over_the_cap(world, prey)) continue;
    world.missiles.add({.position = rail,
                        .velocity = fanned(world, source, forward, index) * speed,
                        .source = source,
                        .target = turn == 0 ? arms.target : Target{.ship = world.ships.id(prey)},
                        .expiry = world.tick + weapon.life_ticks,
                        .hull = std::max(weapon.hull * toughness, 1.0F)});
    warn(world, prey, rail, weapon.speed);
  }
}

void drop_flares(Context& context, Row ship) {
  World& world = context.world;
  auto& arms = world.ships.get<Arms>(ship);
  if (arms.flares == 0 || world.tick < arms.flare_until) return;
  --arms.flares;
  arms.flare_until = world.tick + rules_of(world).weapons.flare_ticks;
  Event event = event_about(world, EventKind::flare, ship);
  event.by_seat = world.ships.get<Identity>(ship).seat;
  context.output.events.push_back(event);
  Random random = dice(*world.stage, Roll::flare, world.tick, event.ship.bits);
  for (int flare = 0; flare < flares_in_a_salvo; ++flare) {
    world.flares.push_back(
        {event.position, event.velocity * flare_carry + random.direction() * flare_scatter_speed, world.tick});
  }
}

}  // namespace

void launch_ordnance(Context& context) {
  World& world = context.world;
  const Output& output = context.output;
  world.bolts.insert(world.bolts.end(), output.bolts.begin(), output.bolts.end());
  world.tally.shots += output.bolts.size();
  for (const Bolt& bolt : output.bolts) {
    if (bolt.source.seat == no_seat || weapon_of(world, bolt.source.weapon).kind != content::WeaponKind::gun) continue;
    ++world.seats[bolt.source.seat].record.shots;
  }
  for (const Row ship : output.launchers) launch(context, ship);
  for (const Row ship : output.flarers) drop_flares(context, ship);
}

}  // namespace myriad::sim
