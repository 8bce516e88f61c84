// Squadrons choose where to go and whom to fight, a front at a time. Since each keeps to its own post, the battle
// stays spread out in knots.
#include <algorithm>

#include "game/sim/ai/objectives.hpp"
#include "game/sim/cheapest.hpp"
#include "game/sim/dice.hpp"
#include "game/sim/geometry.hpp"
#include "game/sim/parts.hpp"
#include "game/sim/roster.hpp"
#include "game/sim/systems/systems.hpp"
#include "game/sim/targets.hpp"

namespace myriad::sim {
namespace {

using content::Job;

constexpr Tick turn_ticks = 30;
/// A squadron is at its post within this distance.
constexpr float at_post = 450;
/// With nobody to fight it pushes on by this much each turn, up to a limit.
constexpr float push_step = 40;
constexpr float farthest_push = 1300;
/// A foe is given up at this many leashes from the post.
constexpr float leash_slack = 1.6F;
/// Each squadron that already fights a foe makes it seem this much farther, and strikers seem nearer.
constexpr float crowd_penalty = 0.8F;
constexpr float striker_appeal = 0.4F;
/// Defenders circle their carrier this far from its hull's sphere.
constexpr float patrol_margin = 450;
/// Hunters make for a point this far beside their prey, so that several close in from several sides.
constexpr float stalking_distance = 250;
/// A fleet with no carrier to kill holds its posts this long, and then goes after whoever is left.
constexpr Tick holding_ticks = 25 * ticks_per_second;
/// Of one side on one front. No more move in, since each squadron looks at every other on its front.
constexpr std::uint32_t most_squadrons = 600;

class Front {
 public:
  Front(World& world, std::uint32_t front, std::vector<SquadronId>& roll)
      : world_(world),
        rules_(rules_of(world).pilots),
        front_(front),
        centre_(world.stage->fronts[front]),
        roll_(roll),
        present_(world.stage->fronts.size()) {
    roll.clear();
    for (SquadronId id = 0; id < world.squadrons.size(); ++id) {
      Squadron& squadron = world.squadrons[id];
      if (squadron.count > 0 || squadron.seat != no_seat) ++present_[squadron.front][squadron.side];
      if (squadron.front != front) continue;
      const std::optional<Row> leader = leader_of(world, squadron);
      squadron.suitors = 0;
      if (!leader) {
        stand_down(id);
        continue;
      }
      squadron.position = world.ships.get<Pose>(*leader).position;
      roll.push_back(id);
    }
    for (const SquadronId id : roll) {
      if (const SquadronId foe = world.squadrons[id].foe; foe != no_squadron) ++world.squadrons[foe].suitors;
    }
    for (const Side side : both_sides) carriers_[side] = nearest_carrier(world, side, centre_);
  }

  void lead() {
    for (const SquadronId id : roll_) {
      Random random = dice(*world_.stage, Roll::squadron, world_.tick, id);
      lead(world_.squadrons[id], random);
    }
  }

 private:
  /// A squadron that is wiped out starts afresh: on the line, or by a new way through it.
  void stand_down(SquadronId id) {
    Squadron& squadron = world_.squadrons[id];
    squadron.foe = no_squadron;
    squadron.objective = {};
    squadron.order = {};
    if (world_.tick <= squadron.arrival_tick || is_scripted(squadron)) return;
    squadron.post.z = 0;
    if (squadron.job != Job::strike) return;
    const content::Mission& mission = *world_.stage->mission;
    squadron.post = dice(*world_.stage, Roll::squadron, world_.tick, id).in_cube() *
                    glm::vec3{mission.half_width, mission.half_height, 0};
  }

  void lead(Squadron& squadron, Random& random) {
    if (follow_order(world_, squadron, random)) return;
    if (is_scripted(squadron)) {
      run_errand(squadron, random);
      return;
    }
    const Side foes = opponent_of(squadron.side);
    const Capital* own = carriers_[squadron.side];
    const Capital* enemy = carriers_[foes];
    const bool defending = squadron.job == Job::defend && own != nullptr && own->front == front_;
    const bool assaulting = world_.tick >= squadron.assault_tick && squadron.seat == no_seat;
    const bool striking = squadron.job == Job::strike || assaulting;
    if (squadron.seat != no_seat) {
      squadron.front = nearest_front(*world_.stage, squadron.position);
    } else if (enemy != nullptr && (striking || (!defending && present_[front_][foes] == 0))) {
      // When this front is won, the war goes on at the nearest that is not.
      move(squadron, enemy->front);
    }
    if (enemy != nullptr && striking && squadron.front == enemy->front) {
      strike(squadron, *enemy, random);
      return;
    }
    if (enemy == nullptr && (striking || (!defending && world_.tick >= holding_ticks))) {
      hunt(squadron, random);
      return;
    }
    squadron.objective = {};
    if (defending) {
      defend(squadron, *own);
    } else if (squadron.job != Job::escort || !escort(squadron)) {
      intercept(squadron);
    }
  }

  /// A squadron that a script sent for keeps to its target while there is one, and then hunts.
  void run_errand(Squadron& squadron, Random& random) {
    if (squadron.job == Job::travel || squadron.job == Job::intercept) {
      squadron.goal = centre_ + squadron.post;
      if (squadron.job == Job::intercept) engage(squadron, squadron.goal, rules_.sight * leash_slack, rules_.leash);
      return;
    }
    const bool striking = squadron.job == Job::strike;
    const Capital* capital = nearest_capital(world_, squadron.position, [&](const Capital& other) {
      if (squadron.target != content::no_unit) return other.unit == squadron.target;
      return (other.side != squadron.side) == striking;
    });
    if (striking && capital != nullptr) {
      attack(squadron, *capital, random);
    } else if (squadron.job == Job::defend && capital != nullptr) {
      defend(squadron, *capital);
    } else if (squadron.job != Job::escort || !escort(squadron)) {
      hunt(squadron, random);
    }
  }

  void move(Squadron& squadron, std::uint32_t front) {
    if (front == front_ || present_[front][squadron.side] >= most_squadrons) return;
    ++present_[front][squadron.side];
    squadron.front = front;
  }

  void attack(Squadron& squadron, const Capital& capital, Random& random) {
    squadron.foe = no_squadron;
    if (!locate(world_, squadron.objective)) squadron.objective = vital_target(world_, capital, random);
    squadron.goal = locate(world_, squadron.objective)->position;
  }

  /// Goes after the nearest enemy, however far: squadrons first, but a striker's first choice is a capital ship.
  void hunt(Squadron& squadron, Random& random) {
    const Side foes = opponent_of(squadron.side);
    if (squadron.job == Job::strike || present_[front_][foes] == 0) {
      const Capital* capital = nearest_capital(
          world_, squadron.position, [&](const Capital& other) { return other.side == foes && other.front == front_; });
      if (capital != nullptr) {
        attack(squadron, *capital, random);
        return;
      }
    }
    squadron.objective = {};
    engage(squadron, squadron.position, rules_.sight, rules_.sight);
    const SquadronId prey = squadron.foe != no_squadron ? squadron.foe : cheapest([&](const Squadron& other) {
      const bool wanted = other.unit == squadron.target && other.unit != content::no_unit;
      return other.side == foes ? glm::distance(other.position, squadron.position) * (wanted ? striker_appeal : 1)
                                : never;
    });
    if (prey != no_squadron) {
      squadron.goal = world_.squadrons[prey].position + direction_or(squadron.post, world_up) * stalking_distance;
      return;
    }
    if (squadron.seat == no_seat) move(squadron, next_front(foes));
    squadron.goal = world_.stage->fronts[squadron.front] + squadron.post;
  }

  /// The nearest on which that side has squadrons, or else capital ships, or else this one.
  std::uint32_t next_front(Side side) const {
    Cheapest<std::uint32_t> nearest;
    for (std::uint32_t front = 0; front < present_.size(); ++front) {
      if (present_[front][side] > 0) nearest.consider(front, length_squared(world_.stage->fronts[front] - centre_));
    }
    if (nearest.best) return *nearest.best;
    const Capital* capital = nearest_capital(world_, centre_, [&](const Capital& other) { return other.side == side; });
    return capital != nullptr ? capital->front : front_;
  }

  /// Strikers cross the line at their own posts, and so reach the carrier from many sides.
  void strike(Squadron& squadron, const Capital& carrier, Random& random) {
    squadron.foe = no_squadron;
    if (!locate(world_, squadron.objective)) squadron.objective = strike_target(world_, carrier, front_, random);
    const glm::vec3 crossing = centre_ + squadron.post;
    const bool crossed = (squadron.position.z - crossing.z) * advance_of(squadron.side) > -at_post;
    squadron.goal = crossed ? locate(world_, squadron.objective)->position : crossing;
  }

  void defend(Squadron& squadron, const Capital& carrier) {
    const glm::vec3 centre = pose_of(world_, carrier).position;
    const glm::vec3 outward = direction_or(squadron.position - centre, world_up);
    const glm::vec3 onward = sideways(outward, glm::cross(squadron.post, outward));
    squadron.goal =
        centre + glm::normalize(outward + onward * 0.7F) * (type_of(world_, carrier).radius + patrol_margin);
    engage(squadron, centre, rules_.sight * leash_slack, rules_.leash + patrol_margin);
  }

  /// False if there are no strikers to escort.
  bool escort(Squadron& squadron) {
    if (squadron.ward == no_squadron || world_.squadrons[squadron.ward].count == 0) {
      squadron.ward = cheapest([&](const Squadron& other) {
        const bool named = squadron.target != content::no_unit;
        const bool suits =
            other.side == squadron.side && (named ? other.unit == squadron.target : other.job == Job::strike);
        return suits ? glm::distance(other.position, squadron.position) : never;
      });
    }
    if (squadron.ward == no_squadron) return false;
    const Squadron& ward = world_.squadrons[squadron.ward];
    squadron.goal =
        ward.position + direction_or(ward.goal - ward.position, world_up) * at_post + world_up * (at_post / 4);
    engage(squadron, ward.position, rules_.sight, rules_.leash / 2);
    return true;
  }

  void intercept(Squadron& squadron) {
    squadron.goal = centre_ + squadron.post;
    // Its post is a lane: on the way up from the hangar it fights what it meets.
    engage(squadron, {squadron.goal.x, squadron.goal.y, squadron.position.z}, rules_.sight, rules_.leash * 0.7F);
    if (squadron.foe != no_squadron || !within(squadron.position, squadron.goal, at_post)) return;
    engage(squadron, squadron.goal, rules_.sight * leash_slack, rules_.leash);
    if (squadron.foe != no_squadron) return;
    squadron.post.z =
        std::clamp(squadron.post.z + advance_of(squadron.side) * push_step, -farthest_push, farthest_push);
  }

  /// Keeps its foe, or finds one that is in sight and within the leash of `post`.
  void engage(Squadron& squadron, const glm::vec3& post, float sight, float leash) {
    if (squadron.foe != no_squadron) {
      const Squadron& foe = world_.squadrons[squadron.foe];
      if (foe.count > 0 && within(foe.position, post, leash * leash_slack) &&
          within(foe.position, squadron.position, sight * leash_slack))
        return;
    }
    squadron.foe = cheapest([&](const Squadron& other) {
      // Only the danger system sends anyone at a seat that flies alone.
      if (other.side == squadron.side || other.count == 0 || !within(other.position, post, leash) ||
          !within(other.position, squadron.position, sight))
        return never;
      const float crowding = 1 + crowd_penalty * static_cast<float>(other.suitors);
      return (glm::distance(other.position, squadron.position) + at_post) * crowding *
             (other.objective ? striker_appeal : 1);
    });
    if (squadron.foe != no_squadron) ++world_.squadrons[squadron.foe].suitors;
  }

  static constexpr float never = Cheapest<SquadronId>::never;

  template <class Cost>
  SquadronId cheapest(const Cost& cost_of) const {
    Cheapest<SquadronId> found;
    for (const SquadronId id : roll_) found.consider(id, cost_of(world_.squadrons[id]));
    return found.best.value_or(no_squadron);
  }

  World& world_;
  const content::PilotRules& rules_;
  std::uint32_t front_;
  glm::vec3 centre_;
  /// The squadrons on this front that are in flight.
  const std::vector<SquadronId>& roll_;
  /// How many squadrons are in flight, by front and then by side.
  std::vector<std::array<std::uint32_t, 2>> present_;
  /// The nearest of each side. Null if it has none left.
  std::array<const Capital*, 2> carriers_{};
};

}  // namespace

void lead_squadrons(Context& context) {
  World& world = context.world;
  for (std::uint32_t front = 0; front < world.stage->fronts.size(); ++front) {
    if (has_turn(world.tick, front, turn_ticks)) Front(world, front, context.output.found).lead();
  }
}

}  // namespace myriad::sim
