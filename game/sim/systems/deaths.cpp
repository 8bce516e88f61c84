#include "game/sim/systems/deaths.hpp"

#include "game/sim/parts.hpp"
#include "game/sim/roster.hpp"

namespace myriad::sim {
namespace {

using content::ShipTypeId;

/// The seat that has earned something by this blow, if any. Ramming a friend earns nothing, and nor
/// does anything once the battle is decided.
Seat* earner(World& world, const Blow& blow, Side victim) {
  const bool earns = blow.source.seat != no_seat && blow.source.side != victim && world.winner == Winner::none;
  return earns ? &world.seats[blow.source.seat] : nullptr;
}

/// Returns the points, with the multiplier.
std::uint32_t award(const World& world, Seat& seat, std::uint32_t score) {
  const content::SeatRules& rules = rules_of(world).seat;
  const std::uint32_t points = add_points(seat.record, score, seat.multiplier);
  raise_multiplier(world, seat, 1);
  seat.focus = std::min(seat.focus + rules.focus_per_kill, 1.0F);
  return points;
}

void unseat(World& world, Seat& seat, const Blow& blow) {
  const std::optional<Row> killer = world.ships.find(blow.source.ship);
  // A killer that is gone by now is shown as its fleet's fighter.
  const ShipTypeId own_type = world.ships.get<Identity>(blow.victim).type;
  const std::string& fleet = world.stage->mission->fleets[blow.source.side].name;
  const ShipTypeId type =
      killer ? world.ships.get<Identity>(*killer).type
             : find_ship_type(content_of(world), fleet, content::ShipClass::fighter).value_or(own_type);
  seat.fate = {world.ships.get<Pose>(blow.victim).position, blow.source, blow.culprit, type, own_type};
  seat.ship = {};
  seat.respawn_tick = world.tick + rules_of(world).seat.respawn_ticks;
  seat.autopilot = true;
  seat.focusing = false;
  seat.multiplier = 1;
  ++seat.record.deaths;
  if (seat.lives > 0 && world.winner == Winner::none) --seat.lives;
}

void begin_dying(World& world, Capital& capital) {
  capital.phase = Phase::dying;
  capital.phase_end = world.tick + dying_ticks(world, capital);
  world.ships.get<Controls>(row_of(world, capital)).drift = true;
}

}  // namespace

void raise_multiplier(const World& world, Seat& seat, std::uint32_t steps) {
  const content::SeatRules& rules = rules_of(world).seat;
  seat.multiplier = std::min(seat.multiplier + steps, rules.max_multiplier);
  seat.multiplier_until = world.tick + rules.multiplier_ticks;
  seat.record.best_multiplier = std::max(seat.record.best_multiplier, seat.multiplier);
}

Event blow_event(const World& world, EventKind kind, const Blow& blow) {
  Event event = event_about(world, kind, blow.victim);
  event.by_seat = blow.source.seat;
  event.at_seat = world.ships.get<Identity>(blow.victim).seat;
  event.position = blow.position;
  event.direction = blow.normal;
  event.weapon = blow.source.weapon;
  if (!is_small(world, blow.victim)) {
    event.part = blow.part;
    event.size = type_of(world, blow.victim).parts[blow.part].radius;
  }
  return event;
}

void kill_ship(Context& context, const Blow& blow) {
  World& world = context.world;
  const Row ship = blow.victim;
  const Identity identity = world.ships.get<Identity>(ship);
  Event event = blow_event(world, EventKind::kill, blow);
  event.position = world.ships.get<Pose>(ship).position;
  event.size = type_of(world, ship).radius;
  event.part = whole_ship;
  if (Seat* seat = earner(world, blow, identity.side)) {
    event.points = award(world, *seat, type_of(world, ship).score);
    if (seat->record.kills++ == 0) seat->record.first_kill = world.tick;
    if (identity.capital != not_capital) ++seat->record.capital_kills;
  }
  context.output.events.push_back(event);

  world.ships.get<Vitals>(ship).hull = 0;
  --world.fleets[identity.side].ships;
  ++world.fleets[identity.side].losses;
  ++world.tally.kills;
  world.last_action = world.tick;
  const content::UnitId unit = is_small(world, ship) ? squadron_of(world, ship).unit : capital_of(world, ship).unit;
  if (unit != content::no_unit) ++world.story.units[unit].lost;
  if (blow.source.weapon == content::no_weapon) ++world.tally.crash_deaths;
  if (identity.capital != not_capital) {
    begin_dying(world, world.capitals[identity.capital]);
    return;
  }
  leave_squadron(world, ship);
  world.fallen.push_back(world.ships.id(ship));
  if (identity.seat != no_seat) unseat(world, world.seats[identity.seat], blow);
}

void destroy_part(Context& context, const Blow& blow) {
  World& world = context.world;
  Capital& capital = capital_of(world, blow.victim);
  const content::Part& part = type_of(world, capital).parts[blow.part];
  capital.destroyed |= 1U << blow.part;
  world.last_action = world.tick;
  Event event = blow_event(world, EventKind::part_destroyed, blow);
  event.position = to_world(pose_of(world, capital), part.aim_point);
  if (Seat* seat = earner(world, blow, capital.side)) {
    const content::SeatRules& rules = rules_of(world).seat;
    event.points = award(world, *seat, part.kind == content::PartKind::turret ? rules.turret_score : rules.part_score);
    ++seat->record.parts_destroyed;
  }
  context.output.events.push_back(event);

  if (standing(world, capital, part.kind) != 0) return;
  if (part.kind == content::PartKind::shield) {
    context.output.events.push_back(event_about(world, EventKind::shield_down, blow.victim));
  } else if (part.kind == content::PartKind::reactor) {
    kill_ship(context, blow);
  }
}

void shoot_down(Context& context, const Missile& torpedo, const Blow& blow) {
  World& world = context.world;
  const float size = weapon_of(world, torpedo.source.weapon).blast_radius;
  Event event = event_from(world, EventKind::torpedo_shot_down, torpedo.source, torpedo.position, size);
  event.by_seat = blow.source.seat;
  event.velocity = torpedo.velocity;
  if (Seat* seat = earner(world, blow, torpedo.source.side)) {
    event.points = award(world, *seat, rules_of(world).seat.torpedo_score);
    ++seat->record.torpedoes_shot_down;
  }
  context.output.events.push_back(event);
}

}  // namespace myriad::sim
