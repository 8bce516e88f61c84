#include "game/sim/systems/arrivals.hpp"

#include "game/sim/geometry.hpp"
#include "game/sim/placement.hpp"
#include "game/sim/roster.hpp"
#include "game/sim/systems/systems.hpp"

namespace myriad::sim {
namespace {

/// So that the beams do not all fire at once.
constexpr Tick first_beam_tick = 4 * ticks_per_second;
constexpr Tick beam_stagger_ticks = 97;
constexpr Tick beam_stagger_count = 7;

void bring_capital(World& world, CapitalId id, std::vector<Event>& events) {
  Capital& capital = world.capitals[id];
  const glm::vec3 course = direction_or(capital.station - capital.start, {0, 0, advance_of(capital.side)});
  const glm::quat orientation = facing(course);
  if (const glm::vec3 offset = find_capital_offset(world, capital, orientation); offset != glm::vec3{0}) {
    capital.start += offset;
    capital.station += offset;
  }
  const Row ship = add_ship(world, capital.type, capital.side, {capital.start, orientation});
  world.ships.get<Identity>(ship).capital = id;
  capital.ship = world.ships.id(ship);
  capital.phase = Phase::alive;
  capital.beam_ready = world.tick + first_beam_tick + id % beam_stagger_count * beam_stagger_ticks;
  for (const content::Turret& turret : type_of(world, capital).turrets) capital.parts[turret.part].aim = course;
  events.push_back(event_about(world, EventKind::arrival, ship));
}

void bring_squadron(World& world, SquadronId id, std::vector<Event>& events) {
  const Squadron& squadron = world.squadrons[id];
  const glm::vec3 advance{0, 0, advance_of(squadron.side)};
  const Pose leader{squadron.position,
                    facing(is_scripted(squadron) ? direction_or(squadron.goal - squadron.position, advance) : advance)};
  const std::size_t first_place = squadron.seat == no_seat ? 0 : 1;
  for (std::size_t member = squadron.count; member < squadron.complement; ++member) {
    Pose pose{to_world(leader, formation_offset(first_place + member)), leader.orientation};
    if (is_scripted(squadron) || squadron.seat != no_seat) {
      pose.position = find_position_outside_hulls(world, content_of(world).ships[squadron.type], pose);
    }
    const Row ship = add_ship(world, squadron.type, squadron.side, pose);
    join_squadron(world, ship, id);
    events.push_back(event_about(world, EventKind::arrival, ship));
  }
}

}  // namespace

void bring_arrivals(World& world, std::vector<Event>& events) {
  for (CapitalId id = 0; id < world.capitals.size(); ++id) {
    const Capital& capital = world.capitals[id];
    if (capital.phase == Phase::due && capital.phase_end == world.tick) bring_capital(world, id, events);
  }
  if (world.tick > last_squadron_arrival && world.tick > world.story.last_arrival) return;
  for (SquadronId id = 0; id < world.squadrons.size(); ++id) {
    if (world.squadrons[id].arrival_tick == world.tick) bring_squadron(world, id, events);
  }
}

void arrive(Context& context) { bring_arrivals(context.world, context.output.events); }

}  // namespace myriad::sim
