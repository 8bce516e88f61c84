#include "game/sim/script/spawn.hpp"

#include <algorithm>

#include "game/sim/geometry.hpp"
#include "game/sim/roster.hpp"

namespace myriad::sim {
namespace {

constexpr Tick longest_stagger = 90;
/// Capital ships stand abreast, this many of their radii apart.
constexpr float capital_spacing = 4;
/// Each try for a clear place looks this much farther afield.
constexpr float search_step = 8;

class Summons {
 public:
  Summons(World& world, const content::Spawn& spawn, Berths& berths, Random& random)
      : world_(world),
        spawn_(spawn),
        berths_(berths),
        random_(random),
        origin_(spawn.near_player ? position_of(world, world.seats[0]) : glm::vec3{0}) {}

  void send_capital(std::uint32_t index) {
    content::Posting posting = posting_of(content_of(world_), spawn_, index);
    const float radius = content_of(world_).ships[spawn_.type].radius;
    glm::vec3 shift{0};
    // A place that the mission gives outright has been kept clear of rocks.
    if (spawn_.near_player) {
      shift = find_room(origin_ + posting.start, 0, radius + squadron_radius) - posting.start;
    } else {
      berths_.reserve(posting.start, radius);
    }
    posting.start += shift;
    posting.station += shift;
    posting.arrival_tick = arrival();
    const std::uint32_t front = nearest_front(*world_.stage, posting.start);
    post_capital(world_, posting, spawn_.side, front, spawn_.armour).unit = spawn_.unit;
  }

  void send_squadron(std::uint32_t size) {
    const glm::vec3 position = find_room(origin_ + spawn_.at, spawn_.spread, squadron_radius);
    const glm::vec3 goal = spawn_.to + position - spawn_.at;
    const std::uint32_t front = nearest_front(*world_.stage, position);
    world_.squadrons.push_back({.complement = static_cast<std::uint8_t>(size),
                                .job = spawn_.job,
                                .side = spawn_.side,
                                .type = spawn_.type,
                                .front = front,
                                .home_front = no_front,
                                .position = position,
                                .goal = goal,
                                .post = goal - world_.stage->fronts[front],
                                .arrival_tick = arrival(),
                                .unit = spawn_.unit,
                                .target = spawn_.target,
                                .armour = spawn_.armour,
                                .skill = spawn_.skill});
    world_.story.last_arrival = std::max(world_.story.last_arrival, world_.squadrons.back().arrival_tick);
    world_.fleets[spawn_.side].at_start += size;
  }

 private:
  Tick arrival() { return world_.tick == 0 ? 0 : world_.tick + 1 + random_.below(longest_stagger); }

  glm::vec3 find_room(const glm::vec3& centre, float spread, float radius) {
    return berths_.find(
        [&] {
          const glm::vec3 point = centre + random_.in_ball() * spread;
          spread += search_step;
          return point;
        },
        radius);
  }

  World& world_;
  const content::Spawn& spawn_;
  Berths& berths_;
  Random& random_;
  glm::vec3 origin_;
};

}  // namespace

content::Posting posting_of(const content::Content& content, const content::Spawn& spawn, std::uint32_t index) {
  const glm::vec3 course = direction_or(spawn.to - spawn.at, {0, 0, advance_of(spawn.side)});
  const float place = static_cast<float>(index) - static_cast<float>(spawn.count - 1) / 2;
  const glm::vec3 offset = right_of(facing(course)) * (place * capital_spacing * content.ships[spawn.type].radius);
  return {.type = spawn.type, .start = spawn.at + offset, .station = spawn.to + offset};
}

void send_for(World& world, const content::Spawn& spawn, Berths& berths, Random& random) {
  Summons summons(world, spawn, berths, random);
  if (content::is_capital(content_of(world).ships[spawn.type].ship_class)) {
    for (std::uint32_t index = 0; index < spawn.count; ++index) summons.send_capital(index);
  } else {
    const std::uint32_t size = rules_of(world).pilots.squadron_size;
    for (std::uint32_t sent = 0; sent < spawn.count; sent += size) {
      summons.send_squadron(std::min(size, spawn.count - sent));
    }
  }
  if (spawn.unit != content::no_unit) world.story.units[spawn.unit].spawned += spawn.count;
}

}  // namespace myriad::sim
