#include <algorithm>

#include "game/match/publish.hpp"
#include "game/sim/parts.hpp"
#include "game/sim/roster.hpp"
#include "game/sim/script/conditions.hpp"
#include "game/sim/targets.hpp"

namespace myriad::match {
namespace {

using content::to_seconds;
using sim::Row;
using sim::Seat;
using sim::Target;
using sim::World;

constexpr std::size_t marks_per_unit = 5;

void describe_ship(const World& world, Row ship, Marker& marker) {
  const content::ShipType& type = type_of(world, ship);
  marker.title = type.title;
  marker.ship_class = type.ship_class;
  marker.shield = shield_share(world, ship);
  marker.hull = hull_share(world, ship);
  const sim::PartId part = marker.id.part;
  if (part == sim::whole_ship) return;
  const sim::Capital& capital = capital_of(world, ship);
  marker.title = type.parts[part].title;
  marker.invulnerable = content::contains(invulnerable_parts(world, capital), part);
  marker.shield = marker.invulnerable ? 1 : 0;
  marker.hull = health_share(world, capital, part);
}

std::optional<Marker> marker_of(const World& world, const Hud& hud, const Target& target) {
  const std::optional<sim::Track> track = locate(world, target);
  if (!track) return std::nullopt;
  Marker marker{.id = target,
                .position = track->position,
                .velocity = track->velocity,
                .approach = approach_to(world, target),
                .radius = track->radius,
                .range = glm::distance(track->position, hud.pose.position),
                .friendly = track->side == hud.side};
  if (target.ship) {
    describe_ship(world, *world.ships.find(target.ship), marker);
  } else {
    const auto& torpedo = world.missiles.get<sim::Missile>(*world.missiles.find(target.torpedo));
    const content::Weapon& weapon = weapon_of(world, torpedo.source.weapon);
    marker.title = weapon.title;
    marker.hull = torpedo.hull / weapon.hull;
  }
  return marker;
}

Death death_of(const World& world, const Seat& seat) {
  const sim::Fate& fate = seat.fate;
  Death death{.position = fate.position,
              .killer = fate.source.ship,
              .killer_title = fate.culprit == sim::Culprit::rock ? "Asteroid" : "Wreck",
              .cause = "Collision",
              .respawn_seconds = to_seconds(seat.respawn_tick - std::min(seat.respawn_tick, world.tick))};
  if (fate.culprit == sim::Culprit::ship) death.killer_title = content_of(world).ships[fate.culprit_type].title;
  if (fate.source.weapon != content::no_weapon) death.cause = weapon_of(world, fate.source.weapon).title;
  return death;
}

void read_gauges(const World& world, Row ship, Hud& hud) {
  const content::ShipType& type = type_of(world, ship);
  const auto& motion = world.ships.get<sim::Motion>(ship);
  const auto& controls = world.ships.get<sim::Controls>(ship);
  const auto& arms = world.ships.get<sim::Arms>(ship);
  hud.type = world.ships.get<sim::Identity>(ship).type;
  hud.pose = world.ships.get<Pose>(ship);
  hud.velocity = motion.velocity;
  hud.roll_rate = type.handling.roll_rate;
  hud.shield = shield_share(world, ship);
  hud.hull = hull_share(world, ship);
  hud.heat = arms.heat;
  hud.boost = motion.boost;
  hud.throttle = controls.throttle;
  hud.overheated = arms.overheated;
  hud.boosting = motion.boosting;
  hud.drifting = controls.drift;
  hud.power = controls.power;
  hud.missile_title = launcher_of(world, ship).title;
  hud.missiles = arms.missiles;
  hud.flares = arms.flares;
  const sim::Ammunition capacity = compute_ammunition_capacity(world, ship);
  hud.missile_capacity = std::max(capacity.missiles, arms.missiles);
  hud.flare_capacity = std::max(capacity.flares, arms.flares);
  hud.lock = arms.lock;
}

void read_target(const World& world, Row ship, Hud& hud) {
  const Target& target = world.ships.get<sim::Arms>(ship).target;
  const std::optional<sim::Track> track = locate(world, target);
  hud.convergence = convergence_of(world, ship, track);
  if (!track) return;
  const sim::GunSolution solution = solve_guns(world, ship, *track);
  hud.target = marker_of(world, hud, target);
  hud.lead_point = solution.lead;
  hud.in_range = solution.in_range;
  hud.on_target = solution.on_target;
  hud.can_lock = can_lock(world, ship, *track);
}

void read_threats(const World& world, const Seat& seat, Hud& hud) {
  const auto add = [&](ThreatKind kind, const glm::vec3& position, const glm::vec3& velocity) {
    hud.threats.push_back({kind, position, velocity, glm::distance(position, hud.pose.position)});
  };
  for (const Target& attacker : seat.attackers) {
    const std::optional<sim::Track> track = locate(world, attacker);
    if (track) add(track->capital ? ThreatKind::turret : ThreatKind::ship, track->position, track->velocity);
  }
  for (const sim::Missile& missile : world.missiles.column<sim::Missile>()) {
    if (missile.target.ship == seat.ship && missile.hull > 0)
      add(ThreatKind::missile, missile.position, missile.velocity);
  }
  std::ranges::stable_sort(hud.threats, {}, &Threat::range);
}

/// The nearest few of each unit that an open objective is about.
void read_marks(const World& world, Hud& hud) {
  std::vector<content::UnitId> marked;
  for (const content::Objective& objective : script_of(world).objectives) {
    const content::UnitId unit = sim::subject_of(objective);
    const bool open = world.story.beats[objective.beat].status == sim::Status::open;
    if (!open || unit == content::no_unit || std::ranges::contains(marked, unit)) continue;
    marked.push_back(unit);
    const auto first = std::ssize(hud.marks);
    for_each_ship(world, unit,
                  [&](Row ship) { hud.marks.push_back(*marker_of(world, hud, {.ship = world.ships.id(ship)})); });
    std::ranges::stable_sort(hud.marks.begin() + first, hud.marks.end(), {}, &Marker::range);
    hud.marks.resize(std::min(hud.marks.size(), static_cast<std::size_t>(first) + marks_per_unit));
  }
  std::ranges::stable_sort(hud.marks, {}, &Marker::range);
}

void read_situation(const World& world, const Seat& seat, Hud& hud) {
  const content::SeatRules& rules = rules_of(world).seat;
  if (seat.ticks_outside > 0) {
    hud.turn_back_seconds = to_seconds(rules.turn_back_ticks - std::min(rules.turn_back_ticks, seat.ticks_outside));
  }
  hud.advice = seat.advice;
  hud.instruction = seat.advice == Advice::mission ? std::string_view(script_of(world).objectives[seat.goal].text)
                                                   : text_of(seat.advice);
  hud.objective = marker_of(world, hud, seat.objective);
  hud.dock = nearest_dock(world, seat.side, hud.pose.position);
  if (seat.obstacle.seconds >= 0) hud.obstacle = seat.obstacle;
  read_threats(world, seat, hud);
  if (world.winner == sim::Winner::none) read_marks(world, hud);
  for (const sim::ShipId wingman : members_of(world.squadrons[seat.wing])) {
    hud.wing.push_back(*marker_of(world, hud, {.ship = wingman}));
  }
  if (seat.multiplier > 1) {
    hud.multiplier_time =
        static_cast<float>(seat.multiplier_until - world.tick) / static_cast<float>(rules.multiplier_ticks);
  }
}

}  // namespace

std::string_view text_of(Advice advice) {
  switch (advice) {
    case Advice::return_to_battle:
      return "Return to the battle";
    case Advice::evade_missile:
      return "Missile: drop a flare or turn hard";
    case Advice::repair:
      return "Fly through a friendly hangar to repair and rearm";
    case Advice::engage_fighters:
      return "Shoot down enemy fighters";
    case Advice::stop_bombers:
      return "Stop the bombers before they reach our carrier";
    case Advice::destroy_shields:
      return "Destroy the carrier's shield generators";
    case Advice::destroy_hangars:
      return "Its shield is down: destroy the hangars";
    case Advice::destroy_reactor:
      return "The reactor is exposed: destroy it";
    case Advice::destroy_frigates:
      return "Destroy the enemy's frigates";
    case Advice::mission:
    case Advice::none:
      break;
  }
  return {};
}

void read_hud(const World& world, sim::SeatId id, Hud& hud) {
  const Seat& seat = world.seats[id];
  hud.threats.clear();
  hud.wing.clear();
  hud.marks.clear();
  hud = {.side = seat.side,
         .ship = seat.ship,
         .type = seat.fate.own_type,
         .pose = {seat.fate.position, seat.aim},
         .next_class = seat.next_class,
         .aim = seat.aim,
         .autopilot = seat.autopilot,
         .focus = seat.focus,
         .focusing = seat.focusing,
         .marks = std::move(hud.marks),
         .mission = std::move(hud.mission),
         .threats = std::move(hud.threats),
         .wing_order = seat.wing_order,
         .wing = std::move(hud.wing),
         .multiplier = seat.multiplier,
         .record = world.winner == sim::Winner::none ? seat.record : seat.result};
  read_mission_hud(world, seat, hud.mission);
  const std::optional<Row> ship = world.ships.find(seat.ship);
  if (!ship) {
    hud.death = death_of(world, seat);
    return;
  }
  read_gauges(world, *ship, hud);
  read_target(world, *ship, hud);
  read_situation(world, seat, hud);
}

}  // namespace myriad::match
