#include "game/sim/rocks.hpp"

#include <algorithm>
#include <glm/vec2.hpp>
#include <numbers>
#include <optional>
#include <tuple>

#include "game/sim/dice.hpp"
#include "game/sim/geometry.hpp"
#include "game/sim/movers.hpp"
#include "game/sim/script/spawn.hpp"

namespace myriad::sim {
namespace {

constexpr float belt_half_thickness = 2500;
constexpr float belt_rocks_per_cubic_metre = 130e-9F;
constexpr glm::vec2 belt_rock_radii{3, 50};
constexpr float row_width = 600;
/// A mission's rocks lie in clumps, each round one giant.
constexpr std::uint32_t rocks_per_clump = 22;
constexpr glm::vec3 clump_extent{750, 320, 750};
constexpr float smallest_belt_radius = 3000;
/// Round a capital ship, for its hangars' mouths and for attack runs.
constexpr float lane_margin = 200;
constexpr glm::vec3 first_flight{0, 0, 600};
/// A rock that still finds no place is left out, as when lanes fill the whole front.
constexpr int site_attempt_count = 50;

struct Lane {
  glm::vec3 start;
  glm::vec3 path;
  float radius;
};

class Quarry {
 public:
  Quarry(const Stage& stage, std::vector<collision::Body>& rocks)
      : field_(stage.mission->rocks), rocks_(rocks), random_(dice(stage, Roll::rocks)) {
    const auto clear_lane = [&](const content::Posting& posting) {
      keep_clear(posting.start, posting.station, stage.content->ships[posting.type].radius + lane_margin);
    };
    for (const auto& forces : stage.forces) {
      for (const Force& force : forces) std::ranges::for_each(force.capitals, clear_lane);
    }
    const content::Script& script = stage.mission->script;
    for (const content::Trigger& trigger : script.triggers) {
      for (const content::Spawn& spawn : trigger.spawns) {
        if (spawn.near_player || !is_capital(stage.content->ships[spawn.type].ship_class)) continue;
        for (std::uint32_t index = 0; index < spawn.count; ++index)
          clear_lane(posting_of(*stage.content, spawn, index));
      }
    }
    for (const content::Objective& objective : script.objectives) {
      const content::Condition& done = objective.done;
      if (done.test == content::Test::reach) keep_clear(done.point, done.point, lane_margin);
    }
    // A fleet battle finds the player a place among the rocks, but a belt may be too thick for that.
    if (stage.mission->ships == 0)
      keep_clear(stage.mission->start, stage.mission->start - first_flight, 2 * lane_margin);
  }

  void scatter(std::uint32_t count, const glm::vec2& radii, const glm::vec3& centre, const glm::vec3& half_extents) {
    for (std::uint32_t rock = 0; rock < count; ++rock) {
      if (const auto site = find_site(radii, centre, half_extents))
        rocks_.push_back(make_rock(site->position, site->radius));
    }
  }

  /// Neighbours in space become neighbours in memory, so that a query of a large belt touches few pages.
  void scatter_belt(std::uint32_t count, const glm::vec3& half_extents) {
    std::vector<Site> sites;
    for (std::uint32_t rock = 0; rock < count; ++rock) {
      if (const auto site = find_site(belt_rock_radii, glm::vec3{0}, half_extents)) sites.push_back(*site);
    }
    std::ranges::sort(sites, {}, [](const Site& site) {
      const glm::vec3& at = site.position;
      return std::tuple(static_cast<int>(at.z / row_width), static_cast<int>(at.y / row_width), at.x, at.y, at.z);
    });
    for (const Site& site : sites) rocks_.push_back(make_rock(site.position, site.radius));
  }

  void scatter_clumps(const glm::vec3& centre, const glm::vec3& half_extents) {
    for (std::uint32_t placed = 0; placed < field_.count; placed += rocks_per_clump) {
      const std::size_t giant = rocks_.size();
      scatter(1, {field_.largest / 2, field_.largest}, centre, half_extents);
      if (rocks_.size() == giant) continue;
      const std::uint32_t count = std::min(rocks_per_clump, field_.count - placed) - 1;
      scatter(count, {field_.smallest, field_.largest / 2}, glm::vec3(rocks_[giant].position), clump_extent);
    }
  }

 private:
  struct Site {
    glm::vec3 position;
    float radius;
  };

  void keep_clear(const glm::vec3& from, const glm::vec3& to, float radius) {
    lanes_.push_back({from, to - from, radius});
    reach_ = std::max(reach_, glm::length(from) + glm::distance(from, to) + radius + field_.largest);
  }

  /// In an upright cylinder with these half extents. Most rocks are near the smaller of the two radii.
  std::optional<Site> find_site(const glm::vec2& radii, const glm::vec3& centre, const glm::vec3& half_extents) {
    const float radius = 1 / glm::mix(1 / radii.x, 1 / radii.y, random_.unit());
    for (int attempt = 0; attempt < site_attempt_count; ++attempt) {
      const glm::vec3 point = random_.in_cube();
      const glm::vec3 position = centre + point * half_extents;
      if (squared(point.x) + squared(point.z) <= 1 && !blocks_a_lane(position, radius)) return Site{position, radius};
    }
    return std::nullopt;
  }

  bool blocks_a_lane(const glm::vec3& position, float radius) const {
    return length_squared(position) < squared(reach_) &&
           std::ranges::any_of(
               lanes_,
               [&](const Lane& lane) {
                 const float along = closest_time(lane.start - position, lane.path, 1);
                 return within(lane.start + lane.path * along, position, lane.radius + radius);
               });
  }

  collision::Body make_rock(const glm::vec3& position, float radius) {
    const content::Rock& kind = field_.kinds[random_.below(static_cast<std::uint32_t>(field_.kinds.size()))];
    return {.position = position,
            .orientation = random_.orientation(),
            .half_extents = kind.shape->half_extents() * (radius / kind.radius),
            .layers = layer::rock,
            .shape = kind.shape.get()};
  }

  const content::RockField& field_;
  std::vector<collision::Body>& rocks_;
  Random random_;
  std::vector<Lane> lanes_;
  /// No rock farther than this from the origin touches a lane.
  float reach_ = 0;
};

}  // namespace

std::vector<collision::Body> scatter_rocks(const Stage& stage) {
  const content::Mission& mission = *stage.mission;
  std::vector<collision::Body> rocks;
  rocks.reserve(stage.fronts.size() * mission.rocks.count + stage.setup.rocks);
  Quarry quarry(stage, rocks);
  for (const glm::vec3& front : stage.fronts) {
    quarry.scatter_clumps(front, {mission.half_width, mission.half_height, mission.half_width});
  }
  const float area = static_cast<float>(stage.setup.rocks) / (belt_rocks_per_cubic_metre * 2 * belt_half_thickness);
  const float radius = std::max(std::sqrt(area / std::numbers::pi_v<float>), smallest_belt_radius);
  quarry.scatter_belt(stage.setup.rocks, {radius, belt_half_thickness, radius});
  return rocks;
}

}  // namespace myriad::sim
