#include <fcl/broadphase/broadphase_dynamic_AABB_tree.h>

#include "tools/bench/contender.hpp"

namespace myriad::bench {
namespace {

/// Takes the bounds that are already known, which are tighter and cheaper than computeAABB's.
class Object final : public fcl::CollisionObjectd {
 public:
  Object(const std::shared_ptr<fcl::CollisionGeometryd>& geometry, PlainBox& box) : fcl::CollisionObjectd(geometry) {
    setUserData(&box);
    set_bounds(box.bounds);
  }

  void set_bounds(const collision::Bounds& bounds) {
    aabb.min_ = {bounds.low.x, bounds.low.y, bounds.low.z};
    aabb.max_ = {bounds.high.x, bounds.high.y, bounds.high.z};
  }
};

class Fcl final : public Peer {
 public:
  explicit Fcl(const collide::Scene& scene) : Peer(scene) {
    const auto placeholder = std::make_shared<fcl::Boxd>(1, 1, 1);
    std::vector<fcl::CollisionObjectd*> moving;
    std::vector<fcl::CollisionObjectd*> resting;
    objects_.reserve(boxes_.size());
    for (BodyId id = 0; id < boxes_.size(); ++id) {
      (moves(id) ? moving : resting).push_back(&objects_.emplace_back(placeholder, boxes_[id]));
    }
    mover_tree_.registerObjects(moving);
    static_tree_.registerObjects(resting);
  }

 private:
  void offer_pairs() override {
    for (const BodyId id : movers_) objects_[id].set_bounds(boxes_[id].bounds);
    const auto on_pair = [](fcl::CollisionObjectd* a, fcl::CollisionObjectd* b, void* context) {
      auto& self = *static_cast<Fcl*>(context);
      self.offer(self.id_of(a->getUserData()), self.id_of(b->getUserData()));
      return false;
    };
    mover_tree_.update();
    mover_tree_.collide(this, on_pair);
    mover_tree_.collide(&static_tree_, this, on_pair);
  }

  std::vector<Object> objects_;
  fcl::DynamicAABBTreeCollisionManagerd mover_tree_;
  fcl::DynamicAABBTreeCollisionManagerd static_tree_;
};

}  // namespace

std::unique_ptr<Contender> make_fcl(const collide::Scene& scene) { return std::make_unique<Fcl>(scene); }

}  // namespace myriad::bench
