#pragma once

#include <span>
#include <vector>

#include "engine/collision/frustum.hpp"
#include "engine/collision/hash/spatial_hash.hpp"
#include "engine/collision/segment.hpp"

namespace myriad::collision {

struct Neighbour {
  BodyId body = no_body;
  float distance_squared = 0;
};

/// What can be asked of a Scenery, or of a Space with its scenery. Any number of threads may ask at once.
/// Each body is found once, and ties go to the lower id. A query with NaN in it throws an Error.
class Queries {
 public:
  const Body& body(BodyId id) const {
    return id >= first_id_ && id - first_id_ < bodies_.size() ? bodies_[id - first_id_] : beyond_->body(id);
  }

  /// The first hit, on bodies that stand at their positions.
  Hit cast_ray(const Segment& segment) const { return first_hit(segment, Motion::frozen); }
  /// The first hit of something that flies the segment while the bodies make their motions.
  Hit sweep(const Segment& segment) const { return first_hit(segment, Motion::relative); }
  /// In parallel, a hit for each segment.
  void sweep(std::span<const Segment> segments, std::span<Hit> hits) const;

  /// These replace `found` with the bodies that touch the volume, by id. Sphere and box are exact against shapes.
  void in_sphere(const glm::vec3& centre, float radius, Filter filter, std::vector<BodyId>& found) const;
  void in_box(const Body& box, Filter filter, std::vector<BodyId>& found) const;
  void in_frustum(const Frustum& frustum, Filter filter, std::vector<BodyId>& found) const;

  /// Fills the front of `found` with the nearest positions within `range`, nearest first, and returns that part.
  std::span<Neighbour> nearest(const glm::vec3& point, float range, Filter filter, std::span<Neighbour> found) const;

  const SpatialHash& hash() const { return hash_; }

 protected:
  explicit Queries(BodyId first_id) : first_id_(first_id) {}
  Queries(Queries&&) = default;
  Queries& operator=(Queries&&) = default;
  ~Queries() = default;

  /// It knows bodies by their index in `bodies_`.
  SpatialHash hash_;
  std::span<const Body> bodies_;
  /// Holds the layers of all of them.
  Layers layers_ = 0;
  /// Where queries go on looking.
  const Queries* beyond_ = nullptr;

 private:
  template <class Visit>
  void for_each_level(Layers layers, const Visit& visit) const;
  template <class Test>
  void collect(const Bounds& bounds, const Filter& filter, const Test& test, std::vector<BodyId>& found) const;
  Hit first_hit(const Segment& segment, Motion motion) const;
  void sweep_together(std::span<const Segment> segments, std::span<Hit> hits) const;

  BodyId first_id_;
};

}  // namespace myriad::collision
