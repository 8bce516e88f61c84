#include "tools/bench/contender.hpp"

#include <algorithm>

#include "tools/collide/stage.hpp"

namespace myriad::bench {
namespace {

class Myriad final : public Contender {
 public:
  explicit Myriad(const collide::Scene& scene) : stage_(scene) {}

  void pose(int step) override { stage_.pose(step); }
  void step() override { pairs_ = stage_.step(); }
  Pairs pairs() const override { return stage_.in_scene_order(pairs_); }

 private:
  collide::Stage stage_;
  std::span<const collision::Pair> pairs_;
};

}  // namespace

std::unique_ptr<Contender> make_myriad(const collide::Scene& scene) { return std::make_unique<Myriad>(scene); }

Peer::Peer(const collide::Scene& scene) : scene_(scene) {
  for (BodyId id = 0; id < scene.size(); ++id) {
    boxes_.emplace_back(body_at(scene[id], 0));
    moves_.push_back(static_cast<char>(scene[id].moves()));
    if (scene[id].moves()) movers_.push_back(id);
  }
  posed_.resize(movers_.size());
}

void Peer::pose(int step) {
  std::ranges::transform(movers_, posed_.begin(), [&](BodyId id) { return body_at(scene_[id], step); });
}

void Peer::step() {
  for (std::size_t index = 0; index < movers_.size(); ++index) boxes_[movers_[index]] = PlainBox(posed_[index]);
  pairs_.clear();
  offer_pairs();
}

Pairs Peer::pairs() const {
  Pairs sorted = pairs_;
  for (collision::Pair& pair : sorted) pair = {std::min(pair.a, pair.b), std::max(pair.a, pair.b)};
  std::ranges::sort(sorted);
  return sorted;
}

}  // namespace myriad::bench
