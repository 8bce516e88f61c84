// Turns a mission into the World before its first tick.
#include <algorithm>
#include <limits>

#include "game/sim/berths.hpp"
#include "game/sim/dice.hpp"
#include "game/sim/geometry.hpp"
#include "game/sim/parts.hpp"
#include "game/sim/roster.hpp"
#include "game/sim/script/script.hpp"
#include "game/sim/systems/arrivals.hpp"
#include "game/sim/systems/seating.hpp"
#include "game/sim/world.hpp"

namespace myriad::sim {
namespace {

using content::Job;

/// How many ships, of both fleets and all jobs, a front has for each of its knots of dogfights.
constexpr std::uint32_t ships_per_knot = 70;
constexpr std::uint32_t most_knots = 20;
constexpr float knot_depth = 500;
constexpr int knot_attempt_count = 12;
/// Even a tiny battle's carriers take some killing.
constexpr float least_armour = 0.25F;
constexpr float first_focus = 0.5F;

class Deployment {
 public:
  explicit Deployment(World& world)
      : world_(world),
        stage_(*world.stage),
        mission_(*stage_.mission),
        random_(dice(stage_, Roll::deployment)),
        berths_(stage_) {}

  void deploy_front(std::uint32_t front) {
    const std::array<Force, 2>& forces = stage_.forces[front];
    std::size_t ships = 0;
    for (const Force& force : forces) ships += force.small_ships + force.capitals.size();
    front_ = front;
    berths_.clear();
    spread_knots(std::clamp(static_cast<std::uint32_t>(ships) / ships_per_knot, 1U, most_knots));
    for (const Side side : both_sides) post_capitals(side, forces[side]);
    for (const Side side : both_sides) deploy_fleet(side, forces[side]);
  }

 private:
  glm::vec3 point_on_the_line() {
    const glm::vec3 point = random_.in_cube();
    return point * glm::vec3{mission_.half_width, mission_.half_height, knot_depth};
  }

  /// Each knot is the loneliest of several tries. The first is the middle, where the player is headed.
  void spread_knots(std::uint32_t count) {
    knots_.assign(1, glm::vec3{0});
    while (knots_.size() < count) {
      glm::vec3 best{0};
      float most_room = 0;
      for (int attempt = 0; attempt < knot_attempt_count; ++attempt) {
        const glm::vec3 point = point_on_the_line();
        float room = std::numeric_limits<float>::max();
        for (const glm::vec3& knot : knots_) room = std::min(room, length_squared((knot - point) * glm::vec3{1, 1, 0}));
        if (room > most_room) best = point;
        most_room = std::max(most_room, room);
      }
      knots_.push_back(best);
    }
  }

  void post_capitals(Side side, const Force& force) {
    const float armour = mission_.fleets[side].armour * std::max(crowding_of(stage_), least_armour);
    for (const content::Posting& posting : force.capitals) {
      const content::ShipType& type = content_of(world_).ships[posting.type];
      post_capital(world_, posting, side, front_, type.ship_class == content::ShipClass::carrier ? armour : 1);
      berths_.reserve(posting.start, type.radius);
    }
  }

  void deploy_fleet(Side side, const Force& force) {
    const content::Fleet& fleet = mission_.fleets[side];
    std::uint32_t left = force.small_ships;
    const bool can_launch = world_.fleets[side].carriers > 0;
    const auto reserves = can_launch ? static_cast<std::uint32_t>(static_cast<float>(left) * fleet.reserves) : 0;
    world_.fleets[side].reserves += reserves;
    if (side == player_side && front_ == 0) left -= std::min(left, seat_player(left));
    world_.fleets[side].at_start += left + reserves;

    // Each squadron goes to the group that is farthest below its share.
    std::vector<float> counts(fleet.groups.size());
    next_knot_ = 0;
    while (left > 0) {
      std::size_t neediest = 0;
      const auto fullness = [&](std::size_t group) { return (counts[group] + 0.5F) / fleet.groups[group].share; };
      for (std::size_t group = 1; group < counts.size(); ++group) {
        if (fullness(group) < fullness(neediest)) neediest = group;
      }
      ++counts[neediest];
      const std::uint32_t size = std::min(left, rules_of(world_).pilots.squadron_size);
      add_squadron(side, fleet.groups[neediest], size);
      left -= size;
    }
  }

  void add_squadron(Side side, const content::Group& group, std::uint32_t size) {
    const glm::vec3 post = group.job == Job::intercept ? knots_[next_knot_++ % knots_.size()] : point_on_the_line();
    const glm::vec3 position = berths_.find([&] {
      const glm::vec3 scatter = random_.in_ball() * (3 * squadron_radius);
      const float depth = -advance_of(side) * random_.between(group.nearest, group.farthest);
      return stage_.fronts[front_] + glm::vec3{post.x + scatter.x, post.y + scatter.y, depth};
    });
    world_.squadrons.push_back(
        {.complement = static_cast<std::uint8_t>(size),
         .job = group.job,
         .side = side,
         .type = group.type,
         .front = front_,
         .home_front = front_,
         .position = position,
         .goal = stage_.fronts[front_] + post,
         .post = post,
         .arrival_tick = random_.chance(0.3F) ? 0 : random_.below(last_squadron_arrival + 1),
         .assault_tick = mission_.assault_tick + random_.below(rules_of(world_).pilots.assault_ticks)});
  }

  /// Returns how many ships that took.
  std::uint32_t seat_player(std::uint32_t available) {
    const content::Fleet& fleet = mission_.fleets[player_side];
    const Loadout& loadout = stage_.loadout;
    const content::ShipTypeId type =
        fleet.groups.empty() ? mission_.ship.value_or(loadout.ship) : fleet.groups.front().type;
    std::uint32_t wingmen = mission_.wingmen.value_or(rules_of(world_).seat.wingmen);
    if (available > 0) wingmen = std::min(wingmen, available - 1);
    const float scatter = available > 0 ? squadron_radius : 0;
    const glm::vec3 position = berths_.find([&] { return mission_.start + random_.in_ball() * scatter; });
    const auto wing = static_cast<SquadronId>(world_.squadrons.size());
    world_.squadrons.push_back({.complement = static_cast<std::uint8_t>(wingmen),
                                .job = Job::wing,
                                .type = type,
                                .seat = 0,
                                .position = position});
    world_.seats.push_back({.next_class = content_of(world_).ships[loadout.ship].ship_class,
                            .focus = first_focus,
                            .loadout = loadout,
                            .lives = mission_.lives,
                            .wing = wing});
    begin_life(world_, 0, add_ship(world_, type, player_side, {position}));
    world_.fleets[player_side].at_start += wingmen + 1;
    return wingmen + 1;
  }

  World& world_;
  const Stage& stage_;
  const content::Mission& mission_;
  Random random_;
  Berths berths_;
  std::uint32_t front_ = 0;
  std::vector<glm::vec3> knots_;
  std::size_t next_knot_ = 0;
};

}  // namespace

World make_world(std::shared_ptr<const Stage> stage) {
  World world{.stage = std::move(stage)};
  Deployment deployment(world);
  for (std::uint32_t front = 0; front < world.stage->fronts.size(); ++front) deployment.deploy_front(front);
  const content::Script& script = script_of(world);
  world.story.beats.resize(script.triggers.size() + script.objectives.size());
  world.story.units.resize(script.units.size());
  std::vector<Event> unseen;
  advance_script(world, unseen);
  bring_arrivals(world, unseen);
  return world;
}

}  // namespace myriad::sim
