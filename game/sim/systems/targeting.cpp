// A seat's target: chosen by its keys, or else for it, so that the mouse and the guns are enough.
#include <limits>

#include "game/sim/geometry.hpp"
#include "game/sim/parts.hpp"
#include "game/sim/systems/systems.hpp"
#include "game/sim/targets.hpp"

namespace myriad::sim {
namespace {

constexpr float craft_range = 2200;
constexpr float capital_range = 6000;
/// A target this many metres away costs as much as one a radian off the aim.
constexpr float metres_per_radian = 3500;
constexpr Tick target_search_ticks = 6;
/// The target moves to whatever is this near the aim, if the old one is this far off or out of range.
constexpr float aimed_at_angle = 0.12F;
constexpr float abandoned_angle = 0.3F;

class Search {
 public:
  Search(const World& world, Row ship, const Target& except)
      : world_(world),
        position_(world.ships.get<Pose>(ship).position),
        aim_(world.ships.get<Controls>(ship).aim),
        except_(except) {}

  /// The angle from the aim, taken as the chord.
  float angle_to(const Track& track) const {
    return glm::distance(direction_or(track.position - position_, aim_), aim_);
  }
  float range_to(const Track& track) const { return glm::distance(track.position, position_); }

  void consider(const Target& target) {
    const std::optional<Track> track = locate(world_, target);
    if (!track || target == except_ || range_to(*track) > capital_range) return;
    const float cost = angle_to(*track) + range_to(*track) / metres_per_radian;
    if (cost < least_) best_ = target;
    least_ = std::min(least_, cost);
  }

  const Target& best() const { return best_; }

 private:
  const World& world_;
  glm::vec3 position_;
  glm::vec3 aim_;
  Target except_;
  Target best_;
  float least_ = std::numeric_limits<float>::max();
};

/// Small ships and torpedoes, frigates, and each part that can be harmed.
Target best_ahead(Context& context, const Seat& seat, Row ship, const Target& except) {
  const World& world = context.world;
  Search search(world, ship, except);
  std::vector<collision::BodyId>& found = context.output.found;
  context.movers.space.in_sphere(world.ships.get<Pose>(ship).position, craft_range, {layer::prey_of(seat.side)}, found);
  for (const collision::BodyId body : found) search.consider(target_of(context, body));
  for (const Capital& capital : world.capitals) {
    if (capital.side == seat.side || capital.phase != Phase::alive) continue;
    if (!is_carrier(world, capital)) search.consider({.ship = capital.ship});
    const content::PartSet invulnerable = invulnerable_parts(world, capital);
    for (PartId part = 0; part < content::max_parts; ++part) {
      if (capital.parts[part].health > 0 && !content::contains(invulnerable, part))
        search.consider({.ship = capital.ship, .part = part});
    }
  }
  return search.best();
}

/// The next attacker after the present target, or else whoever hit the ship last.
Target next_attacker(const World& world, const Seat& seat, Row ship) {
  const Target& present = world.ships.get<Arms>(ship).target;
  const auto first = static_cast<std::size_t>(std::ranges::find(seat.attackers, present) - seat.attackers.begin());
  for (std::size_t step = 1; step <= seat.attackers.size(); ++step) {
    const Target& attacker = seat.attackers[(first + step) % seat.attackers.size()];
    if (locate(world, attacker)) return attacker;
  }
  return {.ship = world.ships.get<Vitals>(ship).last_attacker};
}

Target follow_the_aim(Context& context, const Seat& seat, Row ship, const Track& present) {
  const World& world = context.world;
  const Search search(world, ship, {});
  const float range = (world.ships.get<Controls>(ship).guns ? gun_of(world, ship) : launcher_of(world, ship)).range;
  if (search.angle_to(present) < abandoned_angle && search.range_to(present) < range) return {};
  const Target ahead = best_ahead(context, seat, ship, {});
  const std::optional<Track> track = locate(world, ahead);
  return track && search.angle_to(*track) < aimed_at_angle && search.range_to(*track) < range ? ahead : Target{};
}

Target asked_for(Context& context, const Seat& seat, Row ship, Presses presses) {
  if (presses.has(Press::target_objective)) return seat.objective;
  if (presses.has(Press::target_attacker)) return next_attacker(context.world, seat, ship);
  if (presses.has(Press::target_ahead))
    return best_ahead(context, seat, ship, context.world.ships.get<Arms>(ship).target);
  return {};
}

/// Nothing if the present target is to stay. One that was asked for gives way only to what is being fired at.
Target offered(Context& context, const Seat& seat, Row ship) {
  const World& world = context.world;
  if (!has_turn(world.tick, 0, target_search_ticks)) return {};
  const auto& controls = world.ships.get<Controls>(ship);
  const auto& arms = world.ships.get<Arms>(ship);
  const std::optional<Track> track = locate(world, arms.target);
  if (!track) return best_ahead(context, seat, ship, {});
  const bool free = arms.lock <= 0 && (!seat.target_held || controls.guns);
  return free ? follow_the_aim(context, seat, ship, *track) : Target{};
}

}  // namespace

void select_targets(Context& context) {
  World& world = context.world;
  for (std::size_t id = 0; id < world.seats.size(); ++id) {
    Seat& seat = world.seats[id];
    const std::optional<Row> ship = world.ships.find(seat.ship);
    if (!ship || !world.ships.get<Controls>(*ship).manual) continue;
    const Target asked = asked_for(context, seat, *ship, context.commands[id].presses);
    const Target chosen = asked ? asked : offered(context, seat, *ship);
    if (!locate(world, chosen)) continue;
    seat.target_held = static_cast<bool>(asked);
    set_target(world.ships.get<Arms>(*ship), chosen);
  }
}

}  // namespace myriad::sim
