#include "tools/collide/stage.hpp"

#include <algorithm>

namespace myriad::collide {

using collision::BodyId;
using collision::Pair;

Stage::Stage(const Scene& scene) : scene_(scene) {
  std::vector<collision::Body> statics;
  for (BodyId number = 0; number < scene.size(); ++number) {
    (scene[number].moves() ? mover_numbers_ : static_numbers_).push_back(number);
    if (!scene[number].moves()) statics.push_back(body_at(scene[number], 0));
  }
  scenery_ = collision::Scenery(std::move(statics));
  movers_.resize(mover_numbers_.size());
}

void Stage::pose(int step) {
  std::ranges::transform(mover_numbers_, movers_.begin(), [&](BodyId number) { return body_at(scene_[number], step); });
}

BodyId Stage::number_of(BodyId id) const {
  return collision::is_static(id) ? static_numbers_[id - collision::first_static_id] : mover_numbers_[id];
}

std::vector<Pair> Stage::in_scene_order(std::span<const Pair> pairs) const {
  std::vector<Pair> numbered(pairs.size());
  std::ranges::transform(pairs, numbered.begin(), [&](Pair pair) {
    return Pair{std::min(number_of(pair.a), number_of(pair.b)), std::max(number_of(pair.a), number_of(pair.b))};
  });
  std::ranges::sort(numbered);
  return numbered;
}

}  // namespace myriad::collide
