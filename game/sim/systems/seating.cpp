#include "game/sim/systems/seating.hpp"

#include <algorithm>
#include <functional>
#include <limits>

#include "game/sim/berths.hpp"
#include "game/sim/context.hpp"
#include "game/sim/dice.hpp"
#include "game/sim/geometry.hpp"
#include "game/sim/roster.hpp"

namespace myriad::sim {
namespace {

/// From the middle of the front, in the fleet's own frame.
constexpr glm::vec3 respawn_point{0, 0, 900};
/// From where the last one died, to where a new ship jumps in.
constexpr float return_distance = 900;
constexpr float farthest_wingman = 1500;
/// A ship that is fighting, or close to something solid, counts as this much farther away.
constexpr float busy_penalty = 500;

/// The nearest small ship that an AI pilot flies, and `suits`.
template <class Suits>
std::optional<Row> nearest_pilot(const World& world, Side side, const glm::vec3& point, const Suits& suits) {
  std::optional<Row> nearest;
  float least = std::numeric_limits<float>::max();
  for (Row ship = 0; ship < world.ships.size(); ++ship) {
    const auto& identity = world.ships.get<Identity>(ship);
    if (identity.side != side || identity.seat != no_seat || identity.capital != not_capital) continue;
    float cost = glm::distance(world.ships.get<Pose>(ship).position, point);
    if (cost >= least || !suits(world.squadrons[identity.squadron])) continue;
    const auto& mind = world.ships.get<Mind>(ship);
    if (mind.manoeuvre != Manoeuvre::cruise) cost += busy_penalty;
    if (mind.wary) cost += busy_penalty;
    if (cost < least) nearest = ship;
    least = std::min(least, cost);
  }
  return nearest;
}

void take_seat(World& world, SeatId id, Row ship) {
  Seat& seat = world.seats[id];
  seat.ship = world.ships.id(ship);
  seat.aim = facing(forward_of(world.ships.get<Pose>(ship).orientation));
  seat.autopilot = true;
  seat.turning_back = false;
  seat.ticks_outside = 0;
  seat.seated_tick = world.tick;
  seat.next_attacker = world.tick + rules_of(world).seat.grace_ticks;
  seat.objective = {};
  auto& identity = world.ships.get<Identity>(ship);
  identity.seat = id;
  identity.squadron = seat.wing;
  world.ships.get<Mind>(ship) = {};
  world.ships.get<Controls>(ship).lock = false;
  set_target(world.ships.get<Arms>(ship), {});

  // Whatever was after the last pilot has not been counted against the difficulty's caps.
  call_off_attackers(world, seat);
}

/// It faces the place of its death, from the side on which it began.
Row jump_in(World& world, const Seat& seat, std::vector<Event>& events) {
  Random random = dice(*world.stage, Roll::respawn, world.tick);
  const glm::vec3 homeward = direction_or(world.stage->mission->start - seat.fate.position, {0, 0, 1});
  const glm::vec3 position = Berths(world).find([&] {
    return seat.fate.position + direction_or(homeward + random.in_ball() * 0.7F, homeward) * return_distance;
  });
  const Row ship =
      add_ship(world, seat.loadout.ship, seat.side, {position, facing(glm::normalize(seat.fate.position - position))});
  events.push_back(event_about(world, EventKind::arrival, ship));
  return ship;
}

}  // namespace

void call_off_attackers(World& world, Seat& seat) {
  seat.attackers = {};
  const auto forget = [&](Target& target) {
    if (target.ship == seat.ship) target = {};
  };
  for (Arms& arms : world.ships.column<Arms>()) forget(arms.target);
  for (Missile& missile : world.missiles.column<Missile>()) forget(missile.target);
  for (Capital& capital : world.capitals) {
    for (PartState& part : capital.parts) forget(part.target);
  }
}

void call_wingmen(World& world, const Seat& seat, Berths& berths, Random& random) {
  Squadron& wing = world.squadrons[seat.wing];
  if (wing.count >= wing.complement) return;
  wing.position = berths.find([&] { return position_of(world, seat) + random.direction() * (2 * squadron_radius); });
  wing.arrival_tick = world.tick + 1;
  world.story.last_arrival = std::max(world.story.last_arrival, wing.arrival_tick);
  world.fleets[seat.side].at_start += wing.complement - wing.count;
}

void begin_life(World& world, SeatId id, Row ship) {
  const Seat& seat = world.seats[id];
  auto& identity = world.ships.get<Identity>(ship);
  const std::string& fleet = world.stage->mission->fleets[identity.side].name;
  const bool own_choice = seat.next_class == content_of(world).ships[seat.loadout.ship].ship_class;
  identity.type = own_choice ? seat.loadout.ship
                             : find_ship_type(content_of(world), fleet, seat.next_class).value_or(identity.type);
  world.ships.get<Arms>(ship) = {};
  world.ships.get<Motion>(ship).boost = 1;
  take_seat(world, id, ship);
  mend(world, ship);
  arm(world, ship, own_choice ? seat.loadout : Loadout{});
}

void respawn(World& world, SeatId id, std::vector<Event>& events) {
  const Seat& seat = world.seats[id];
  std::optional<Row> ship;
  if (world.stage->mission->lives > 0) {
    if (seat.lives > 0) ship = jump_in(world, seat, events);
  } else {
    const glm::vec3 point =
        on_front(*world.stage, nearest_front(*world.stage, seat.fate.position), seat.side, respawn_point);
    const auto is_tracked = [&](const Squadron& squadron) {
      return squadron.unit != content::no_unit && script_of(world).units[squadron.unit].is_in_a_condition;
    };
    ship = nearest_pilot(world, seat.side, point, std::not_fn(is_tracked));
    if (ship) {
      leave_squadron(world, *ship);
    } else if (std::uint32_t& reserves = world.fleets[seat.side].reserves; reserves > 0) {
      --reserves;
      ship = jump_in(world, seat, events);
    } else if (nearest_pilot(world, seat.side, point, is_tracked)) {
      // Taking one of these out of its unit would change what the script's conditions mean.
      ++world.fleets[seat.side].at_start;
      ship = jump_in(world, seat, events);
    }
  }
  if (!ship) return;
  begin_life(world, id, *ship);
  fill_wing(world, id);
}

void jump_into(World& world, SeatId id, ShipId ship) {
  const std::optional<Row> to = find_living(world, ship);
  const std::optional<Row> from = world.ships.find(world.seats[id].ship);
  if (!to || !from) return;
  const Identity host = world.ships.get<Identity>(*to);
  if (host.side != world.seats[id].side || host.seat != no_seat || host.capital != not_capital) return;
  leave_squadron(world, *to);
  join_squadron(world, *from, host.squadron);
  world.ships.get<Identity>(*from).seat = no_seat;
  world.ships.get<Controls>(*from) = {.aim = forward_of(world.ships.get<Pose>(*from).orientation)};
  take_seat(world, id, *to);
  fill_wing(world, id);
}

void fill_wing(World& world, SeatId id) {
  const Seat& seat = world.seats[id];
  const glm::vec3 position = world.ships.get<Pose>(*world.ships.find(seat.ship)).position;
  const Squadron before = world.squadrons[seat.wing];
  const auto is_near = [&](Row ship) {
    return within(world.ships.get<Pose>(ship).position, position, farthest_wingman);
  };
  const auto can_spare = [](const Squadron& squadron) {
    return squadron.job != content::Job::wing && squadron.job != content::Job::strike &&
           squadron.unit == content::no_unit;
  };
  for (std::size_t place = 0; place < before.complement; ++place) {
    const std::optional<Row> straggler = place < before.count ? world.ships.find(before.members[place]) : std::nullopt;
    if (straggler && is_near(*straggler)) continue;
    const std::optional<Row> recruit = nearest_pilot(world, seat.side, position, can_spare);
    if (!recruit || !is_near(*recruit)) return;
    leave_squadron(world, *recruit);
    if (straggler) {
      leave_squadron(world, *straggler);
      join_squadron(world, *straggler, world.ships.get<Identity>(*recruit).squadron);
    }
    join_squadron(world, *recruit, seat.wing);
    set_target(world.ships.get<Arms>(*recruit), {});
  }
}

}  // namespace myriad::sim
