#include "game/sim/systems/counsel.hpp"

#include <array>
#include <bit>

#include "game/sim/cheapest.hpp"
#include "game/sim/geometry.hpp"
#include "game/sim/parts.hpp"
#include "game/sim/script/conditions.hpp"
#include "game/sim/targets.hpp"

namespace myriad::sim {
namespace {

using content::Test;

constexpr float fighter_range = 3000;
/// Bombers are worth stopping when they are this near both the seat and its carrier.
constexpr float bomber_range = 900;
constexpr float carrier_peril_range = 2200;
/// What the seat is already after seems this much nearer, and so do strikers at a ship that it guards.
constexpr float loyalty = 0.4F;
constexpr float striker_cost_factor = 0.3F;

class Counsellor {
 public:
  Counsellor(const Context& context, const Seat& seat, Row ship)
      : context_(context),
        world_(context.world),
        seat_(seat),
        ship_(ship),
        position_(world_.ships.get<Pose>(ship).position),
        target_(world_.ships.get<Arms>(ship).target) {}

  /// The newest objective that asks for something to be done.
  Counsel in_script() const {
    const auto& objectives = script_of(world_).objectives;
    const content::Objective* chosen = nullptr;
    for (const content::Objective& objective : objectives) {
      const Beat& beat = world_.story.beats[objective.beat];
      if (beat.status != Status::open || objective.bonus || objective.done.test == Test::never) continue;
      if (chosen == nullptr || beat.since > world_.story.beats[chosen->beat].since) chosen = &objective;
    }
    if (chosen == nullptr) return {};
    const content::Condition& done = chosen->done;
    if (done.test == Test::did && done.deed == content::Deed::repair) return {Advice::repair};
    return {Advice::mission, done.test == Test::reach ? Target{} : target_for(*chosen),
            static_cast<std::uint16_t>(chosen - objectives.data())};
  }

  Counsel in_battle() const {
    const content::SeatRules& rules = rules_of(world_).seat;
    const Capital* carrier = nearest_carrier(world_, opponent_of(seat_.side), position_);
    if (carrier == nullptr) return mop_up();
    if (world_.tick < rules.opening_ticks) {
      if (const Target prey = any_fighter()) return {Advice::engage_fighters, prey};
    }
    if (world_.tick < seat_.seated_tick + rules.defence_ticks) {
      if (const Target bomber = find_bomber()) return {Advice::stop_bombers, bomber};
    }
    const Target objective = weakest(*carrier, weak_points(world_, *carrier));
    const content::PartKind kind = type_of(world_, *carrier).parts[objective.part].kind;
    if (kind == content::PartKind::shield) return {Advice::destroy_shields, objective};
    return {kind == content::PartKind::hangar ? Advice::destroy_hangars : Advice::destroy_reactor, objective};
  }

 private:
  /// The nearest enemy small ship that `suits`, but the present target or objective if either does.
  template <class Suits>
  Target find_prey(float range, const Suits& suits) const {
    const auto will_do = [&](const Target& target) {
      const std::optional<Row> row = find_living(world_, target.ship);
      return row && is_small(world_, *row) && suits(*row) && within(place_of(*row), position_, range);
    };
    for (const Target& target : {target_, seat_.objective}) {
      if (will_do(target)) return target;
    }
    std::array<collision::Neighbour, 16> store;
    for (const auto& neighbour :
         context_.movers.space.nearest(position_, range, {layer::small(opponent_of(seat_.side))}, store)) {
      if (const Target target = target_of(context_, neighbour.body); will_do(target)) return target;
    }
    return {};
  }

  Target any_fighter(float range = fighter_range) const {
    return find_prey(range, [](Row) { return true; });
  }

  Target find_bomber() const {
    const Capital* carrier = nearest_carrier(world_, seat_.side, position_);
    if (carrier == nullptr || type_of(world_, ship_).ship_class == content::ShipClass::bomber) return {};
    return find_prey(bomber_range, [&](Row prey) {
      return type_of(world_, prey).ship_class == content::ShipClass::bomber &&
             within(place_of(prey), pose_of(world_, *carrier).position, carrier_peril_range);
    });
  }

  /// The seat keeps to one part until it is destroyed, and starts on the weakest.
  Target weakest(const Capital& capital, content::PartSet parts) const {
    if (parts == 0) return {.ship = capital.ship};
    const Target& last = seat_.objective;
    if (last.ship == capital.ship && last.part != whole_ship && content::contains(parts, last.part)) return last;
    auto chosen = static_cast<PartId>(std::countr_zero(parts));
    for (PartId part = chosen; part < content::max_parts; ++part) {
      if (content::contains(parts, part) && capital.parts[part].health < capital.parts[chosen].health) chosen = part;
    }
    return {.ship = capital.ship, .part = chosen};
  }

  Counsel mop_up() const {
    if (const Target prey = any_fighter()) return {Advice::engage_fighters, prey};
    const Capital* frigate =
        nearest_capital(world_, position_, [&](const Capital& capital) { return capital.side != seat_.side; });
    if (frigate != nullptr) return {Advice::destroy_frigates, {.ship = frigate->ship}};
    const Target straggler = any_fighter(2 * world_.stage->arena_radius);
    return {straggler ? Advice::engage_fighters : Advice::none, straggler};
  }

  Target target_for(const content::Objective& objective) const {
    const content::UnitId unit = subject_of(objective);
    if (unit == content::no_unit) return any_fighter();
    const std::optional<Row> ship = nearest_of(unit);
    if (!ship) return any_fighter();
    if (script_of(world_).units[unit].side == seat_.side) return worst_threat_to(place_of(*ship));
    if (is_small(world_, *ship)) return {.ship = world_.ships.id(*ship)};
    const Capital& capital = capital_of(world_, *ship);
    const std::optional<content::PartKind> kind = objective.done.parts;
    const content::PartSet open = kind ? standing(world_, capital, *kind) & ~invulnerable_parts(world_, capital) : 0;
    return weakest(capital, open != 0 ? open : weak_points(world_, capital));
  }

  float cost_of(Row ship) const {
    const ShipId id = world_.ships.id(ship);
    return glm::distance(place_of(ship), position_) * (id == target_.ship || id == seat_.objective.ship ? loyalty : 1);
  }

  std::optional<Row> nearest_of(content::UnitId unit) const {
    Cheapest<Row> nearest;
    for_each_ship(world_, unit, [&](Row ship) { nearest.consider(ship, cost_of(ship)); });
    return nearest.best;
  }

  Target worst_threat_to(const glm::vec3& ward) const {
    Cheapest<Row> worst;
    for (const Squadron& squadron : world_.squadrons) {
      if (squadron.side == seat_.side || !within(squadron.position, ward, fighter_range)) continue;
      for (const ShipId member : members_of(squadron)) {
        const Row ship = *world_.ships.find(member);
        worst.consider(ship, cost_of(ship) * (squadron.objective ? striker_cost_factor : 1));
      }
    }
    return worst.best ? Target{.ship = world_.ships.id(*worst.best)} : Target{};
  }

  const glm::vec3& place_of(Row ship) const { return world_.ships.get<Pose>(ship).position; }

  const Context& context_;
  const World& world_;
  const Seat& seat_;
  Row ship_;
  glm::vec3 position_;
  Target target_;
};

}  // namespace

Counsel counsel_for(const Context& context, const Seat& seat, Row ship) {
  if (context.world.winner != Winner::none) return {};
  const Counsellor counsellor(context, seat, ship);
  const Counsel scripted = counsellor.in_script();
  return scripted.advice != Advice::none ? scripted : counsellor.in_battle();
}

}  // namespace myriad::sim
