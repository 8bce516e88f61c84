// What all queries share.
#pragma once

#include "engine/collision/kernels/kernels.hpp"
#include "engine/collision/queries.hpp"
#include "engine/core/error.hpp"

namespace myriad::collision {

/// Beyond any body, yet small enough to square.
inline constexpr float farthest_reach = 100 * max_coordinate;
/// A few roundings of a coordinate, so that what an exact test would accept is always a candidate.
inline constexpr float rounding_margin = 1e-6F;

inline void require_sound(const glm::vec3& point, float size) {
  if (!(std::abs(point.x) + std::abs(point.y) + std::abs(point.z) <= farthest_reach && size >= 0)) [[unlikely]] {
    throw Error("a collision query needs points within 100,000 km of the origin and a size of at least 0");
  }
}

/// A level, with the bodies that its members stand for.
struct SearchedLevel {
  const Level& level;
  const Body* bodies;
  BodyId first_id;
  /// Holds the layers of all of them.
  Layers layers;

  /// Calls use(id, body) if the member passes the filter.
  template <class Use>
  void offer(Member member, const Filter& filter, const Use& use) const {
    const BodyId id = first_id + member.body();
    if (!member.may_be_on(filter.layers) || id == filter.except) return;
    if (const Body& body = bodies[member.body()]; (body.layers & filter.layers) != 0) use(id, body);
  }

  template <class Use>
  void find(const Bounds& bounds, const Filter& filter, const Use& use) const {
    find_occupants(level, bounds, [&](Member member) { offer(member, filter, use); });
  }
};

template <class Visit>
void Queries::for_each_level(Layers layers, const Visit& visit) const {
  for (const Queries* source = this; source != nullptr; source = source->beyond_) {
    if ((source->layers_ & layers) == 0) continue;
    for (const Level& level : source->hash_.levels()) {
      if (level.summary.may_be_on(layers))
        visit(SearchedLevel{level, source->bodies_.data(), source->first_id_, source->layers_});
    }
  }
}

}  // namespace myriad::collision
