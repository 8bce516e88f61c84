#include "engine/collision/queries.hpp"

#include <hwy/cache_control.h>

#include <algorithm>
#include <tuple>
#include <utility>

#include "engine/collision/contact.hpp"
#include "engine/collision/distance.hpp"
#include "engine/collision/hash/searched_level.hpp"
#include "engine/collision/kernels/sort.hpp"

namespace myriad::collision {
namespace {

Bounds bounds_of_ball(const glm::vec3& centre, float radius) {
  return bounds_around(centre, glm::vec3(std::min(radius + (radius + largest(magnitudes(centre))) * rounding_margin,
                                                  4 * farthest_reach)));
}

bool touches_sphere(const Body& body, const glm::vec3& centre, float radius) {
  const glm::vec3 local = to_local({body.position, glm::normalize(body.orientation)}, centre);
  if (distance_squared(local, {-body.half_extents, body.half_extents}) > radius * radius) return false;
  return body.shape == nullptr || find_gap({.position = centre}, body).distance <= radius;
}

}  // namespace

template <class Test>
void Queries::collect(const Bounds& bounds, const Filter& filter, const Test& test, std::vector<BodyId>& found) const {
  found.clear();
  const auto keep = [&](BodyId id, const Body& candidate) {
    if (test(candidate)) found.push_back(id);
  };
  for_each_level(filter.layers, [&](const SearchedLevel& level) { level.find(bounds, filter, keep); });
  sort_keys(std::span(found));
}

void Queries::in_sphere(const glm::vec3& centre, float radius, Filter filter, std::vector<BodyId>& found) const {
  require_sound(centre, radius);
  collect(
      bounds_of_ball(centre, radius), filter, [&](const Body& each) { return touches_sphere(each, centre, radius); },
      found);
}

void Queries::in_box(const Body& box, Filter filter, std::vector<BodyId>& found) const {
  collect(
      bounds_of(at_rest(box)), filter, [&](const Body& each) { return are_touching(at_rest(box), at_rest(each)); },
      found);
}

void Queries::in_frustum(const Frustum& frustum, Filter filter, std::vector<BodyId>& found) const {
  require_sound(to_world(frustum.eye, glm::vec3(frustum.tan_half_angle, 1) * frustum.range), frustum.padding);
  const FrustumTest view(frustum);
  found.clear();
  for_each_level(filter.layers, [&](const SearchedLevel& searched) {
    // In a large world each body is a cache miss, so those that must be read are fetched a few ahead.
    std::array<Member, 32> unsure{};
    std::size_t waiting = 0;
    const auto settle = [&] {
      for (const Member member : std::span(unsure).first(std::exchange(waiting, 0))) {
        searched.offer(member, filter, [&](BodyId id, const Body& each) {
          if (view.sees(each)) found.push_back(id);
        });
      }
    };
    const bool any_layer_will_do = (searched.layers & ~filter.layers) == 0;
    find_occupants_in_view(searched.level, view, [&](Member member, bool surely) {
      const BodyId id = searched.first_id + member.body();
      if (!member.may_be_on(filter.layers) || id == filter.except) return;
      if (surely && any_layer_will_do) return found.push_back(id);
      hwy::Prefetch(&searched.bodies[member.body()]);
      unsure[waiting++] = member;
      if (waiting == unsure.size()) settle();
    });
    settle();
  });
  sort_keys(std::span(found));
}

std::span<Neighbour> Queries::nearest(const glm::vec3& point, float range, Filter filter,
                                      std::span<Neighbour> found) const {
  require_sound(point, range);
  if (found.empty()) return found;
  range = std::min(range, 2 * farthest_reach);
  // A ball of this size holds a handful of bodies, since a cell holds a few dozen.
  float radius = range;
  for_each_level(filter.layers,
                 [&](const SearchedLevel& each) { radius = std::min(radius, 0.4F * each.level.grid.cell_size()); });
  if (range < 3 * radius) radius = range;

  for (;; radius = std::min(range, 2 * radius)) {
    std::size_t count = 0;
    const auto rank = [&](BodyId id, const Body& candidate) {
      const Neighbour neighbour{id, length_squared(candidate.position - point)};
      if (neighbour.distance_squared > radius * radius) return;
      const auto before = [&](const Neighbour& other) {
        return std::tie(neighbour.distance_squared, id) < std::tie(other.distance_squared, other.body);
      };
      if (count == found.size() && !before(found.back())) return;
      std::size_t slot = count < found.size() ? count++ : count - 1;
      for (; slot > 0 && before(found[slot - 1]); --slot) found[slot] = found[slot - 1];
      found[slot] = neighbour;
    };
    for_each_level(filter.layers,
                   [&](const SearchedLevel& level) { level.find(bounds_of_ball(point, radius), filter, rank); });
    if (count == found.size() || radius == range) return found.first(count);
  }
}

}  // namespace myriad::collision
