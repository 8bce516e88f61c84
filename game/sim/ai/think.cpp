// AI pilots take turns by tick and row, so that each tick does the same share of their thinking.
#include "game/sim/ai/pilot.hpp"
#include "game/sim/dice.hpp"
#include "game/sim/geometry.hpp"
#include "game/sim/systems/systems.hpp"

namespace myriad::sim {
namespace {

/// Neighbouring rows share a turn, so that a turn reads whole cache lines.
constexpr Row rows_per_turn = 16;
/// A pilot leaves the formation for a small ship this many sights away, or a capital ship this many runs away.
constexpr float engaging_sights = 1.3F;
constexpr float engaging_runs = 2;
/// A pursuit that ends within this distance was a turning duel, and needs an extension to get out of.
constexpr float duel_distance = 400;
constexpr float stray_chance = 0.25F;
/// What a wingman keeps between itself and its leader, whatever else it is doing.
constexpr float leader_margin = 26;

/// Within the distance at which a script counts a capital ship as arrived.
constexpr float max_station_miss = 200;
/// A capital ship that is farther off its course than this turns on the spot.
constexpr float min_course_cosine = 0.9F;

/// Mostly its opposite number, so that a squadron does not crowd onto one tail.
Target pick_from(Pilot& pilot, const Squadron& foe) {
  if (foe.count == 0) return {};
  const std::size_t place = pilot.random.chance(stray_chance) ? pilot.random.below(foe.count) : place_of(pilot);
  return {.ship = foe.members[place % foe.count]};
}

Target assignment(Pilot& pilot) {
  const World& world = pilot.world;
  const Squadron& squadron = pilot.squadron;
  if (squadron.seat != no_seat) {
    const Seat& seat = world.seats[squadron.seat];
    if (seat.wing_target) return seat.wing_target;
    const std::size_t first = pilot.random.below(content::max_attackers);
    for (std::size_t step = 0; step < seat.attackers.size(); ++step) {
      const Target& attacker = seat.attackers[(first + step) % seat.attackers.size()];
      if (attacker && attacker.part == whole_ship) return attacker;
    }
    // Covering means staying close, unless an AI pilot has the leader's stick too.
    const std::optional<Row> leader = world.ships.find(seat.ship);
    if (leader && *leader != pilot.ship) return {};
  }
  if (squadron.objective) return squadron.objective;
  if (squadron.order) return squadron.order;
  return squadron.foe == no_squadron ? Target{} : pick_from(pilot, world.squadrons[squadron.foe]);
}

void take_assignment(Pilot& pilot) {
  const Target target = assignment(pilot);
  const std::optional<Track> track = locate(pilot.world, target);
  if (!track) return;
  const float reach = track->capital ? engaging_runs * pilot.rules.run_length : engaging_sights * pilot.rules.sight;
  if (pilot.squadron.seat == no_seat && !within(track->position, pilot.position, reach)) return;
  (track->capital ? begin_approach : begin_pursuit)(pilot, target);
}

void end_manoeuvre(Pilot& pilot, const std::optional<Track>& track) {
  const Manoeuvre ended = pilot.mind.manoeuvre;
  if (ended == Manoeuvre::break_off && track) {
    (track->capital ? begin_approach : begin_pursuit)(pilot, pilot.arms.target);
  } else if (ended == Manoeuvre::run ||
             (ended == Manoeuvre::pursue && within(track->position, pilot.position, duel_distance))) {
    // Out of patience. Leaning towards its goal keeps the fight where it belongs.
    extend(pilot,
           glm::normalize(pilot.forward + direction_or(pilot.squadron.goal - pilot.position, pilot.forward) * 0.5F));
  } else {
    pilot.mind.manoeuvre = Manoeuvre::cruise;
    set_target(pilot.arms, {});
  }
}

void manoeuvre(Pilot& pilot) {
  Mind& mind = pilot.mind;
  const std::optional<Track> track = locate(pilot.world, pilot.arms.target);
  const bool attacking = mind.manoeuvre == Manoeuvre::pursue || mind.manoeuvre >= Manoeuvre::approach;
  if (attacking && (!track || track->capital == (mind.manoeuvre == Manoeuvre::pursue))) {
    mind.manoeuvre = Manoeuvre::cruise;
  } else if (mind.manoeuvre != Manoeuvre::cruise && pilot.world.tick >= mind.until) {
    end_manoeuvre(pilot, track);
  }
  switch (mind.manoeuvre) {
    case Manoeuvre::launch:
      pilot.controls.throttle = 1;
      break;
    case Manoeuvre::cruise:
      cruise(pilot);
      break;
    case Manoeuvre::pursue:
      pursue(pilot, *track);
      break;
    case Manoeuvre::break_off:
    case Manoeuvre::extend:
      pilot.controls.aim = mind.heading;
      pilot.controls.throttle = 1;
      pilot.controls.boost = mind.manoeuvre == Manoeuvre::extend && !mind.wary;
      break;
    case Manoeuvre::approach:
      approach(pilot, *track);
      break;
    case Manoeuvre::run:
      make_run(pilot, *track);
      break;
  }
}

void take_turn(const Context& context, Row ship, bool surveying) {
  World& world = context.world;
  Ships& ships = world.ships;
  const auto& pose = ships.get<Pose>(ship);
  Pilot pilot{.world = world,
              .movers = context.movers,
              .rules = rules_of(world).pilots,
              .ship = ship,
              .type = type_of(world, ship),
              .squadron = world.squadrons[ships.get<Identity>(ship).squadron],
              .position = pose.position,
              .velocity = ships.get<Motion>(ship).velocity,
              .forward = forward_of(pose.orientation),
              .mind = ships.get<Mind>(ship),
              .arms = ships.get<Arms>(ship),
              .controls = ships.get<Controls>(ship),
              .random = dice(*world.stage, Roll::pilot, world.tick, ships.id(ship).bits)};
  pilot.controls = {.aim = pilot.forward, .power = pilot.controls.power};
  if (pilot.mind.manoeuvre == Manoeuvre::launch) {
    manoeuvre(pilot);
    return;
  }
  if (surveying) survey(pilot);
  if (!is_minded(world, ship)) {
    if (surveying && pilot.mind.manoeuvre == Manoeuvre::cruise) take_assignment(pilot);
    react(pilot);
  }
  manoeuvre(pilot);
  if (pilot.squadron.seat != no_seat) {
    const std::optional<Row> leader = ships.find(world.seats[pilot.squadron.seat].ship);
    if (leader && *leader != ship) dodge(pilot, *leader, leader_margin);
  }
  avoid(pilot);
}

/// A capital ship holds its course, and stops at its station. One that has been pushed off course turns back to it.
void helm(World& world, Row ship) {
  auto& controls = world.ships.get<Controls>(ship);
  const Pose& pose = world.ships.get<Pose>(ship);
  const glm::vec3 offset = capital_of(world, ship).station - pose.position;
  const float ahead = glm::dot(offset, controls.aim);
  const glm::vec3 miss = offset - controls.aim * std::max(ahead, 0.0F);
  if (length_squared(miss) > squared(max_station_miss)) controls.aim = glm::normalize(offset);
  const bool is_on_course = glm::dot(forward_of(pose.orientation), controls.aim) > min_course_cosine;
  controls.throttle = ahead > 0 && is_on_course ? 0 : -1;
}

}  // namespace

void think(Context& context) {
  World& world = context.world;
  const Row count = world.ships.size();
  for_each_parallel(
      context, chunk_count(count, rows_per_turn), ships_per_chunk / rows_per_turn / 2, [&](Row block, Output&) {
        if (!has_turn(world.tick, block, steering_ticks)) return;
        for (Row ship = block * rows_per_turn; ship < std::min(count, (block + 1) * rows_per_turn); ++ship) {
          if (world.ships.get<Controls>(ship).manual || !is_alive(world, ship)) continue;
          if (is_small(world, ship)) {
            take_turn(context, ship, has_turn(world.tick, block, survey_ticks));
          } else {
            helm(world, ship);
          }
        }
      });
}

}  // namespace myriad::sim
