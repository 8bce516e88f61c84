// The only place where an enemy is sent at a seat, which is how the difficulty caps their number.
#include <algorithm>
#include <array>

#include "game/sim/geometry.hpp"
#include "game/sim/parts.hpp"
#include "game/sim/systems/systems.hpp"
#include "game/sim/systems/turrets.hpp"

namespace myriad::sim {
namespace {

constexpr Tick recruiting_ticks = 12;
/// Of the AI's sight.
constexpr float recruiting_range = 0.8F;
/// One attacker in this many brings a missile.
constexpr std::uint32_t missile_every = 3;

bool is_after(const World& world, const Target& attacker, ShipId prey) {
  const std::optional<Row> ship = find_living(world, attacker.ship);
  if (!ship || !prey) return false;
  if (attacker.part == whole_ship) return world.ships.get<Arms>(*ship).target.ship == prey;
  const PartState& turret = capital_of(world, *ship).parts[attacker.part];
  return turret.health > 0 && turret.target.ship == prey;
}

Target recruit_turret(World& world, const Seat& seat, const glm::vec3& position) {
  for (Capital& capital : world.capitals) {
    if (capital.side == seat.side || capital.phase != Phase::alive) continue;
    const auto& turrets = type_of(world, capital).turrets;
    for (std::size_t step = 0; step < turrets.size(); ++step) {
      const content::Turret& turret = turrets[(world.tick / recruiting_ticks + step) % turrets.size()];
      PartState& state = capital.parts[turret.part];
      if (state.health <= 0 || state.target.torpedo || state.target.ship == seat.ship ||
          !covers(world, capital, turret, position))
        continue;
      state.target = {.ship = seat.ship};
      return {.ship = capital.ship, .part = turret.part};
    }
  }
  return {};
}

/// A bomber does so only when it has nothing to bomb.
bool picks_fights(const World& world, Row ship) {
  const Squadron& squadron = squadron_of(world, ship);
  if (squadron.job == content::Job::travel) return false;
  const bool idle = !squadron.objective && world.fleets[opponent_of(squadron.side)].carriers == 0;
  return idle || type_of(world, ship).ship_class != content::ShipClass::bomber;
}

/// Survival's later waves send more at once.
std::uint32_t most_attackers(const World& world) {
  const std::optional<content::Survival>& survival = world.stage->mission->survival;
  const std::uint32_t more = survival ? (world.story.wave.number - 1) / survival->waves_per_attacker : 0;
  return std::min(difficulty_of(world).attackers + more, content::max_attackers);
}

/// The nearest fighter that is free to come, but first one that the seat has hit.
Target recruit_ship(Context& context, const Seat& seat, const glm::vec3& position) {
  World& world = context.world;
  const content::PilotRules& rules = rules_of(world).pilots;
  std::array<collision::Neighbour, 10> store;
  std::optional<Row> chosen;
  for (const auto& neighbour : context.movers.space.nearest(position, rules.sight * recruiting_range,
                                                            {layer::small(opponent_of(seat.side))}, store)) {
    const Row ship = neighbour.body;
    const Manoeuvre doing = world.ships.get<Mind>(ship).manoeuvre;
    const bool free = is_alive(world, ship) && (doing == Manoeuvre::cruise || doing == Manoeuvre::pursue) &&
                      picks_fights(world, ship) && world.ships.get<Arms>(ship).target.ship != seat.ship;
    if (free && (!chosen || world.ships.get<Vitals>(ship).last_attacker == seat.ship)) chosen = ship;
  }
  if (!chosen) return {};
  set_target(world.ships.get<Arms>(*chosen), {.ship = seat.ship});
  auto& mind = world.ships.get<Mind>(*chosen);
  mind.manoeuvre = Manoeuvre::pursue;
  mind.until = world.tick + rules.patience_ticks;
  mind.wants_missile = world.ships.id(*chosen).slot() % missile_every == 0 &&
                       world.tick >= seat.seated_tick + rules_of(world).seat.missile_grace_ticks;
  return {.ship = world.ships.id(*chosen)};
}

void ration(Context& context, Seat& seat) {
  World& world = context.world;
  const content::DifficultyRules& difficulty = difficulty_of(world);
  std::uint32_t ships = 0;
  std::uint32_t turrets = 0;
  for (Target& attacker : seat.attackers) {
    if (!is_after(world, attacker, seat.ship)) attacker = {};
    if (attacker) ++(attacker.part == whole_ship ? ships : turrets);
  }
  const bool due = world.tick >= seat.next_attacker && has_turn(world.tick, 0, recruiting_ticks);
  // Nobody picks on a seat that has no hand on the stick.
  if (seat.autopilot || !due || ships + turrets >= most_attackers(world)) return;

  const glm::vec3 position = world.ships.get<Pose>(*world.ships.find(seat.ship)).position;
  Target recruit = turrets < ships ? recruit_turret(world, seat, position) : Target{};
  if (!recruit) recruit = recruit_ship(context, seat, position);
  if (!recruit) recruit = recruit_turret(world, seat, position);
  if (!recruit) return;
  *std::ranges::find(seat.attackers, Target{}) = recruit;
  seat.next_attacker = world.tick + difficulty.attacker_gap_ticks;
}

}  // namespace

void ration_danger(Context& context) {
  for (Seat& seat : context.world.seats) ration(context, seat);
}

}  // namespace myriad::sim
