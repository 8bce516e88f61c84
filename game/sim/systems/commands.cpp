// Turns each seat's command into its ship's controls, and into orders for its wing and its fleet.
#include <cmath>

#include "game/sim/geometry.hpp"
#include "game/sim/roster.hpp"
#include "game/sim/systems/seating.hpp"
#include "game/sim/systems/systems.hpp"
#include "game/sim/targets.hpp"

namespace myriad::sim {
namespace {

/// A new ship flies straight this long, which is longer than any command aimed from the last one can be on its way.
constexpr Tick settling_ticks = 24;
/// The cosine of the angle from the arena's middle at which a ship that was turned back is handed over.
constexpr float turned_back = 0.9F;

void keep_in_arena(const World& world, Seat& seat, const Pose& pose) {
  const bool outside = !within(pose.position, glm::vec3{0}, world.stage->arena_radius);
  seat.ticks_outside = outside ? seat.ticks_outside + 1 : 0;
  if (seat.ticks_outside >= rules_of(world).seat.turn_back_ticks) seat.turning_back = true;
  if (!outside && glm::dot(forward_of(pose.orientation), direction_or(-pose.position, world_up)) > turned_back) {
    seat.turning_back = false;
  }
}

void steer(World& world, Seat& seat, Row ship, const Command& command) {
  const auto& pose = world.ships.get<Pose>(ship);
  auto& controls = world.ships.get<Controls>(ship);
  keep_in_arena(world, seat, pose);
  seat.autopilot = command.hands_off || seat.turning_back || world.tick < seat.seated_tick + settling_ticks;
  if (command.hands_off && controls.manual) {
    call_off_attackers(world, seat);
    world.ships.get<Mind>(ship) = {};
    controls.guns = controls.lock = false;
  }
  controls.manual = !command.hands_off;
  controls.flare = controls.flare || command.presses.has(Press::flare);
  if (command.hands_off) {
    seat.aim = facing(forward_of(pose.orientation), up_of(seat.aim));
    return;
  }
  if (seat.turning_back) {
    const float turn = type_of(world, ship).handling.turn_rate * tick_seconds;
    seat.aim =
        facing(turned_towards(forward_of(seat.aim), direction_or(-pose.position, world_up), turn), up_of(seat.aim));
  } else if (!seat.autopilot && std::isfinite(glm::length(command.aim))) {
    seat.aim = glm::normalize(command.aim);
  }
  controls.aim = forward_of(seat.aim);
  controls.up = up_of(seat.aim);
  controls.throttle = std::isnan(command.throttle) ? 0 : std::clamp(command.throttle, -1.0F, 1.0F);
  controls.boost = command.boost;
  controls.drift = command.drift && !seat.turning_back;
  controls.guns = command.guns;
  controls.lock = command.lock;
}

void set_power(Controls& controls, Presses presses) {
  const auto toggle = [&](Press press, Power system) {
    if (presses.has(press)) controls.power = controls.power == system ? Power::balanced : system;
  };
  toggle(Press::power_engines, Power::engines);
  toggle(Press::power_guns, Power::guns);
  toggle(Press::power_shields, Power::shields);
}

void spend_focus(const content::SeatRules& rules, float perk, Seat& seat, Presses presses) {
  if (presses.has(Press::focus)) seat.focusing = !seat.focusing && seat.focus >= min_focus_to_start;
  if (!seat.focusing) return;
  seat.focus = std::max(0.0F, seat.focus - tick_seconds / (rules.focus_time_scale * rules.focus_seconds * perk));
  seat.focusing = seat.focus > 0;
}

/// What upgrades add to the shield and the boost. It is done here so that the flight model need not ask every ship.
void hasten_recovery(World& world, SeatId id, Row ship) {
  const content::ShipType& type = type_of(world, ship);
  auto& vitals = world.ships.get<Vitals>(ship);
  if (world.tick >= vitals.last_hit + rules_of(world).flight.shield_delay_ticks) {
    const float more = (perk_of(world, id, content::Perk::recharge) - 1) * type.shield_recharge * tick_seconds;
    vitals.shield = std::clamp(vitals.shield + more, 0.0F, type.shield);
  }
  auto& motion = world.ships.get<Motion>(ship);
  if (motion.boosting && motion.boost > 0) {
    const float saved = (1 - 1 / perk_of(world, id, content::Perk::boost)) * tick_seconds / type.handling.boost_seconds;
    motion.boost = std::min(motion.boost + saved, 1.0F);
  }
}

void order_wing(const World& world, Seat& seat, Row ship, Presses presses) {
  if (presses.has(Press::wing_attack)) seat.wing_target = world.ships.get<Arms>(ship).target;
  if (presses.has(Press::wing_cover) || !locate(world, seat.wing_target)) seat.wing_target = {};
  seat.wing_order = seat.wing_target ? WingOrder::attack : WingOrder::cover;
}

void order_squadrons(World& world, const Seat& seat, const Order& order) {
  if (order.squadron >= world.squadrons.size() || world.squadrons[order.squadron].side != seat.side) return;
  const std::optional<Track> track = locate(world, order.target);
  if (order.target && (!track || track->side == seat.side)) return;
  const glm::vec3 centre = world.squadrons[order.squadron].position;
  for (SquadronId id = 0; id < world.squadrons.size(); ++id) {
    Squadron& squadron = world.squadrons[id];
    const bool meant = id == order.squadron || within(squadron.position, centre, order.radius);
    if (!meant || squadron.side != seat.side || squadron.count == 0) continue;
    if (squadron.seat != no_seat) {
      if (id == order.squadron) world.seats[squadron.seat].wing_target = order.target;
      continue;
    }
    squadron.order = order.target;
    squadron.foe = no_squadron;
    squadron.objective = {};
    for (const ShipId member : members_of(squadron)) set_target(world.ships.get<Arms>(*world.ships.find(member)), {});
  }
}

void apply_command(Context& context, SeatId id) {
  World& world = context.world;
  const Command& command = context.commands[id];
  Seat& seat = world.seats[id];
  if (command.next_class && !content::is_capital(*command.next_class)) seat.next_class = *command.next_class;
  if (!seat.ship && world.tick >= seat.respawn_tick) respawn(world, id, context.output.events);
  jump_into(world, id, command.jump_into);
  order_squadrons(world, seat, command.order);
  const std::optional<Row> ship = world.ships.find(seat.ship);
  if (!ship) return;
  if (++seat.record.ticks_alive % rules_of(world).seat.wing_refill_ticks == 0) fill_wing(world, id);
  steer(world, seat, *ship, command);
  set_power(world.ships.get<Controls>(*ship), command.presses);
  hasten_recovery(world, id, *ship);
  spend_focus(rules_of(world).seat, perk_of(world, id, content::Perk::focus), seat, command.presses);
  order_wing(world, seat, *ship, command.presses);
}

}  // namespace

void apply_commands(Context& context) {
  for (std::size_t seat = 0; seat < context.commands.size(); ++seat) {
    apply_command(context, static_cast<SeatId>(seat));
  }
}

}  // namespace myriad::sim
