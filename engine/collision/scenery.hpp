#pragma once

#include <span>
#include <vector>

#include "engine/collision/queries.hpp"

namespace myriad::collision {

/// Static bodies, entered once. They cost a step nothing, and are never a pair with each other.
/// An edit costs the cells that it touches; after as many edits as there are bodies, the cell sizes are chosen anew.
/// Motions are ignored. An unsound body or an unknown id throws an Error and changes nothing.
class Scenery : public Queries {
 public:
  /// Their ids are first_static_id plus their index.
  explicit Scenery(std::vector<Body> bodies = {});

  /// The id of a removed body may be given out again.
  BodyId add(const Body& body);
  void move(BodyId id, const Pose& pose);
  void remove(BodyId id);

  /// By id less first_static_id. A removed body is on no layer.
  std::span<const Body> bodies() const { return bodies_; }
  std::size_t size() const { return bodies_.size() - free_.size(); }

 private:
  BodyId index_of(BodyId id) const;
  void note_edit();
  void build();

  std::vector<Body> storage_;
  std::vector<SpatialHash::Place> places_;
  std::vector<BodyId> free_;
  std::size_t edits_left_ = 0;
};

}  // namespace myriad::collision
