// Capital ships are attacked in passes: out to a part's open side, straight in, and away before the hull.
#include "game/sim/ai/pilot.hpp"
#include "game/sim/geometry.hpp"

namespace myriad::sim {
namespace {

constexpr Tick longest_approach = 25 * ticks_per_second;
constexpr Tick longest_run = 16 * ticks_per_second;
/// How far runs fan out from the part's open side.
constexpr float fan = 0.8F;
/// A run starts within this cosine of its heading, and from this share of its length or more.
constexpr float lined_up = 0.8F;
constexpr float shortest_run = 0.6F;
/// A run ends this many turning circles' radii from the part.
constexpr float pull_out_radii = 1.9F;
constexpr float least_pull_out = 110;

}  // namespace

void begin_approach(Pilot& pilot, const Target& target) {
  set_target(pilot.arms, target);
  const glm::vec3 open = approach_to(pilot.world, target);
  const glm::vec3 near_side = direction_or(pilot.position - locate(pilot.world, target)->position, open);
  pilot.mind.heading = glm::normalize(open + across(near_side + pilot.random.in_ball(), open) * (fan / 2));
  begin(pilot, Manoeuvre::approach, longest_approach);
}

void approach(Pilot& pilot, const Track& track) {
  const glm::vec3 offset = pilot.position - track.position;
  const float distance = glm::length(offset);
  pilot.controls.aim = direction_or(pilot.mind.heading * pilot.rules.run_length - offset, pilot.forward);
  pilot.controls.throttle = 1;
  if (distance > pilot.rules.run_length * shortest_run && glm::dot(offset, pilot.mind.heading) > distance * lined_up) {
    begin(pilot, Manoeuvre::run, longest_run);
    // Turrets are left to the guns.
    const PartId part = pilot.arms.target.part;
    const auto& parts = type_of(pilot.world, *pilot.world.ships.find(pilot.arms.target.ship)).parts;
    pilot.mind.wants_missile = part == whole_ship || parts[part].kind != content::PartKind::turret;
  }
}

void make_run(Pilot& pilot, const Track& track) {
  const GunSolution solution = solve_guns(pilot.world, pilot.ship, track);
  const float turning_radius = glm::length(pilot.velocity) / pilot.type.handling.turn_rate;
  if (solution.range < least_pull_out + turning_radius * pull_out_radii) {
    const glm::vec3 open = approach_to(pilot.world, pilot.arms.target);
    extend(pilot, glm::normalize(sideways(open, pilot.forward) + open * 0.6F));
    return;
  }
  pilot.controls.aim = (solution.lead - pilot.position) / solution.range;
  pilot.controls.throttle = 0.3F;
  use_weapons(pilot, solution);
  pilot.controls.lock = pilot.controls.lock && solution.range < pilot.rules.run_length;
}

}  // namespace myriad::sim
