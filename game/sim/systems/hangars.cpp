// Hangars launch replacements for the squadrons that need them most, and repair the seats that fly through.
#include <algorithm>
#include <utility>

#include "game/sim/geometry.hpp"
#include "game/sim/parts.hpp"
#include "game/sim/roster.hpp"
#include "game/sim/systems/arrivals.hpp"
#include "game/sim/systems/seating.hpp"
#include "game/sim/systems/systems.hpp"

namespace myriad::sim {
namespace {

constexpr Tick launch_run_ticks = 100;
/// Any quicker and a ship would run into the one before.
constexpr float shortest_launch_ticks = 20;
/// A hangar holds its launches while a seat is this near, so that nobody meets them in the tunnel.
constexpr float hold_distance = 600;
/// A tunnel is wider than it is high.
constexpr float tunnel_aspect = 1.6F;

/// Strikers go out only as whole squadrons, so that they come in waves.
SquadronId neediest_squadron(const World& world, const Capital& carrier) {
  SquadronId neediest = no_squadron;
  int most_missing = 0;
  for (SquadronId id = 0; id < world.squadrons.size(); ++id) {
    const Squadron& squadron = world.squadrons[id];
    if (squadron.home_front != carrier.front || squadron.side != carrier.side) continue;
    if (squadron.refitting || squadron.job == content::Job::wing) continue;
    const int missing = squadron.complement - squadron.count;
    const bool due = squadron.job == content::Job::strike ? squadron.count == 0 : missing > squadron.count;
    const bool longer_waiting =
        neediest == no_squadron || squadron.arrival_tick < world.squadrons[neediest].arrival_tick;
    if (due && (missing > most_missing || (missing == most_missing && longer_waiting))) {
      neediest = id;
      most_missing = missing;
    }
  }
  return neediest;
}

bool seat_is_near(const World& world, const glm::vec3& point, Side side) {
  return std::ranges::any_of(world.seats, [&](const Seat& seat) {
    const std::optional<Row> ship = world.ships.find(seat.ship);
    return seat.side == side && ship && within(world.ships.get<Pose>(*ship).position, point, hold_distance);
  });
}

void launch(Context& context, const Capital& carrier, const content::Hangar& hangar, PartState& state) {
  World& world = context.world;
  const Pose hull = pose_of(world, carrier);
  const Pose pose{to_world(hull, hangar.launch.position), hull.orientation * hangar.launch.orientation};
  const float interval =
      static_cast<float>(rules_of(world).capitals.launch_ticks) / std::max(crowding_of(*world.stage), 1.0F);
  state.ready = world.tick + static_cast<Tick>(std::max(interval, shortest_launch_ticks));
  if (world.fleets[carrier.side].reserves == 0 || seat_is_near(world, pose.position, carrier.side)) return;
  if (state.launching == no_squadron) state.launching = neediest_squadron(world, carrier);
  if (state.launching == no_squadron) return;

  Squadron& squadron = world.squadrons[state.launching];
  if (squadron.count == 0) {
    squadron.front = squadron.home_front;
    squadron.position = pose.position;
  }
  const Row ship = add_ship(world, squadron.type, squadron.side, pose);
  world.ships.get<Mind>(ship) = {.until = world.tick + launch_run_ticks, .manoeuvre = Manoeuvre::launch};
  join_squadron(world, ship, state.launching);
  --world.fleets[carrier.side].reserves;
  context.output.events.push_back(event_about(world, EventKind::launch, ship));
  squadron.arrival_tick = world.tick;
  squadron.refitting = squadron.count < squadron.complement;
  if (!squadron.refitting) state.launching = no_squadron;
}

bool is_in_a_hangar(const World& world, Side side, const glm::vec3& position) {
  for (const Capital& capital : world.capitals) {
    if (capital.side != side || capital.phase != Phase::alive) continue;
    for (const content::Hangar& hangar : type_of(world, capital).hangars) {
      if (content::contains(capital.destroyed, hangar.part)) continue;
      const glm::vec3 offset = glm::abs(to_local(hangar.middle, to_local(pose_of(world, capital), position)));
      if (offset.x < hangar.radius * tunnel_aspect && offset.y < hangar.radius && offset.z < hangar.half_length / 2)
        return true;
    }
  }
  return false;
}

void repair(Context& context, SeatId id) {
  World& world = context.world;
  Seat& seat = world.seats[id];
  const std::optional<Row> ship = world.ships.find(seat.ship);
  const bool was_docked = seat.docked;
  seat.docked = ship && is_in_a_hangar(world, seat.side, world.ships.get<Pose>(*ship).position);
  if (!seat.docked || was_docked) return;
  mend(world, *ship);
  rearm(world, *ship);
  fill_wing(world, id);
  ++seat.record.repairs;
  context.output.events.push_back(event_about(world, EventKind::repair, *ship));
  context.output.events.back().at_seat = id;
}

}  // namespace

void run_hangars(Context& context) {
  World& world = context.world;
  for (std::size_t seat = 0; seat < world.seats.size(); ++seat) repair(context, static_cast<SeatId>(seat));
  for (CapitalId id = 0; id < world.capitals.size(); ++id) {
    Capital& capital = world.capitals[id];
    // Starting at different ticks keeps the carriers' searches apart.
    if (world.tick <= last_squadron_arrival + id % ticks_per_second) continue;
    for (const content::Hangar& hangar : type_of(world, capital).hangars) {
      PartState& state = capital.parts[hangar.part];
      if (capital.phase == Phase::alive && !content::contains(capital.destroyed, hangar.part)) {
        if (world.tick >= state.ready) launch(context, capital, hangar, state);
      } else if (state.launching != no_squadron) {
        world.squadrons[std::exchange(state.launching, no_squadron)].refitting = false;
      }
    }
  }
}

}  // namespace myriad::sim
