// Works out this tick's blows, one after another.
#include "game/sim/parts.hpp"
#include "game/sim/systems/deaths.hpp"
#include "game/sim/systems/systems.hpp"
#include "game/sim/targets.hpp"

namespace myriad::sim {
namespace {

/// After this tick only a destruction postpones a withdrawal, so that negligible hits cannot prolong a battle for ever.
constexpr Tick last_tick_of_counted_hits = 900 * ticks_per_second;

void report(Context& context, EventKind kind, const Blow& blow, float damage) {
  Event& event = context.output.events.emplace_back(blow_event(context.world, kind, blow));
  event.amount = damage;
  const bool seat_harmed = event.at_seat != no_seat && kind == EventKind::hull_hit;
  if ((event.by_seat != no_seat || seat_harmed) && blow.damage > 0 && context.world.tick <= last_tick_of_counted_hits) {
    context.world.last_action = context.world.tick;
  }
}

void count_hit(World& world, const Source& source) {
  if (source.seat == no_seat || source.weapon == content::no_weapon) return;
  if (weapon_of(world, source.weapon).kind == content::WeaponKind::gun) ++world.seats[source.seat].record.hits;
}

/// The mission's danger. Each of survival's waves hits harder than the last.
float menace_of(const World& world) {
  const content::Mission& mission = *world.stage->mission;
  const float growth = mission.survival ? mission.survival->menace : 0;
  return mission.danger * (1 + growth * static_cast<float>(world.story.wave.number - 1));
}

/// With the weapon's piercing, the difficulty's favours and the seats' upgrades.
float damage_of(const World& world, const Blow& blow) {
  const content::DifficultyRules& difficulty = difficulty_of(world);
  const bool by_seat = blow.source.seat != no_seat && blow.source.weapon != content::no_weapon;
  const float damage = blow.damage * (by_seat ? perk_of(world, blow.source.seat, content::Perk::damage) : 1);
  if (!is_small(world, blow.victim)) {
    const std::optional<Row> shooter = world.ships.find(blow.source.ship);
    const bool favoured = by_seat || (shooter && is_in_a_wing(world, *shooter));
    return damage * weapon_of(world, blow.source.weapon).piercing * (favoured ? difficulty.damage_to_capitals : 1);
  }
  const float dealt = damage * (by_seat ? difficulty.damage_to_ships : 1);
  if (!is_in_a_wing(world, blow.victim)) return dealt;
  return dealt * difficulty.damage_taken * menace_of(world) /
         perk_of(world, world.ships.get<Identity>(blow.victim).seat, content::Perk::armour);
}

void hurt_ship(Context& context, const Blow& blow) {
  World& world = context.world;
  auto& vitals = world.ships.get<Vitals>(blow.victim);
  const float armour =
      is_small(world, blow.victim) ? squadron_of(world, blow.victim).armour : capital_of(world, blow.victim).armour;
  const float damage = damage_of(world, blow) / armour;
  const float toughness =
      power_to(Power::shields, world.ships.get<Controls>(blow.victim).power, rules_of(world).flight);
  const bool was_shielded = vitals.shield > 0;
  const float through = damage - vitals.shield * toughness;
  vitals.shield = through >= 0 ? 0 : -through / toughness;
  vitals.hull -= std::max(through, 0.0F);
  vitals.last_hit = world.tick;
  vitals.last_attacker = blow.source.weapon != content::no_weapon ? blow.source.ship : ShipId{};
  count_hit(world, blow.source);
  report(context, through > 0 ? EventKind::hull_hit : EventKind::shield_hit, blow, damage);
  if (vitals.hull <= 0) {
    kill_ship(context, blow);
  } else if (was_shielded && vitals.shield <= 0) {
    report(context, EventKind::shield_down, blow, 0);
  }
}

void hurt_part(Context& context, Capital& capital, const Blow& blow) {
  World& world = context.world;
  const float damage = damage_of(world, blow);
  float& health = capital.parts[blow.part].health;
  health = std::max(health - damage, 0.0F);
  count_hit(world, blow.source);
  report(context, EventKind::hull_hit, blow, damage);
  if (is_carrier(world, capital)) world.ships.get<Vitals>(blow.victim).hull = vital_share(world, capital);
  if (health <= 0) destroy_part(context, blow);
}

void hurt_capital(Context& context, const Blow& blow) {
  World& world = context.world;
  Capital& capital = capital_of(world, blow.victim);
  const bool on_armour = capital.parts[blow.part].health <= 0;
  if (capital.side == blow.source.side || capital.phase != Phase::alive) {
    report(context, EventKind::deflection, blow, 0);
  } else if (content::contains(invulnerable_parts(world, capital), blow.part) ||
             (on_armour && is_carrier(world, capital))) {
    const bool shielded = standing(world, capital, content::PartKind::shield) != 0;
    report(context, shielded ? EventKind::shield_hit : EventKind::deflection, blow, 0);
  } else if (on_armour) {
    hurt_ship(context, blow);
  } else {
    hurt_part(context, capital, blow);
  }
}

void hurt_torpedo(Context& context, Missile& torpedo, const Blow& blow) {
  if (torpedo.hull <= 0) return;
  count_hit(context.world, blow.source);
  torpedo.hull -= blow.damage;
  if (torpedo.hull <= 0) shoot_down(context, torpedo, blow);
}

void apply(Context& context, const Blow& blow) {
  World& world = context.world;
  const Movers& movers = context.movers;
  if (blow.victim < movers.first_wreck) {
    if (!is_small(world, blow.victim)) {
      hurt_capital(context, blow);
    } else if (is_alive(world, blow.victim) && !is_minded(world, blow.victim)) {
      hurt_ship(context, blow);
    }
  } else if (blow.victim >= movers.first_missile && !collision::is_static(blow.victim)) {
    hurt_torpedo(context, world.missiles.get<Missile>(blow.victim - movers.first_missile), blow);
  } else {
    const float size = weapon_of(world, blow.source.weapon).radius;
    context.output.events.push_back(event_from(world, EventKind::deflection, blow.source, blow.position, size));
    context.output.events.back().direction = blow.normal;
  }
}

}  // namespace

void apply_damage(Context& context) {
  for (const Blow& blow : context.output.blows) apply(context, blow);
}

}  // namespace myriad::sim
