#include "engine/collision/scenery.hpp"

#include <utility>

#include "engine/core/error.hpp"

namespace myriad::collision {
namespace {

constexpr SpatialHash::Place nowhere{no_body, 0};

}  // namespace

Scenery::Scenery(std::vector<Body> bodies)
    : Queries(first_static_id), storage_(std::move(bodies)), places_(storage_.size()) {
  for (Body& each : storage_) each.motion = {};
  bodies_ = storage_;
  layers_ = project_bodies(storage_, hash_.restart()).layers;
  build();
}

BodyId Scenery::add(const Body& body) {
  if (size() == max_bodies) throw Error("there is no room for more than {} static bodies", max_bodies);
  const Body resting = at_rest(body);
  const Bounds bounds = bounds_of(resting);
  if (free_.empty()) {
    free_.push_back(static_cast<BodyId>(storage_.size()));
    storage_.emplace_back();
    places_.emplace_back();
    bodies_ = storage_;
  }
  const BodyId index = free_.back();
  free_.pop_back();
  storage_[index] = resting;
  layers_ |= resting.layers;
  places_[index] = hash_.insert(member_of(index, storage_[index].layers), bounds);
  note_edit();
  return first_static_id + index;
}

void Scenery::move(BodyId id, const Pose& pose) {
  const BodyId index = index_of(id);
  Body moved = storage_[index];
  moved.position = pose.position;
  moved.orientation = pose.orientation;
  const Bounds bounds = bounds_of(moved);
  storage_[index] = moved;
  hash_.erase(places_[index]);
  places_[index] = hash_.insert(member_of(index, storage_[index].layers), bounds);
  note_edit();
}

void Scenery::remove(BodyId id) {
  const BodyId index = index_of(id);
  hash_.erase(places_[index]);
  places_[index] = nowhere;
  storage_[index] = {.layers = 0};
  free_.push_back(index);
  note_edit();
}

BodyId Scenery::index_of(BodyId id) const {
  const BodyId index = id - first_static_id;
  if (index >= places_.size() || places_[index].level == nowhere.level) throw Error("there is no static body {}", id);
  return index;
}

void Scenery::note_edit() {
  if (edits_left_-- > 0) return;
  const SpatialHash old = std::exchange(hash_, {});
  Population& population = hash_.restart();
  for (const Level& level : old.levels()) {
    level.population.for_each(
        [&](std::size_t, Member member, const Bounds& bounds) { population.push_back(member, bounds); });
  }
  build();
}

void Scenery::build() {
  BuildScratch scratch;
  hash_.build(0, scratch);
  std::uint32_t level_index = 0;
  for (const Level& level : hash_.levels()) {
    level.population.for_each([&](std::size_t slot, Member member, const Bounds&) {
      places_[member.body()] = {level_index, static_cast<std::uint32_t>(slot)};
    });
    ++level_index;
  }
  edits_left_ = size();
}

}  // namespace myriad::collision
