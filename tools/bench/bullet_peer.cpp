#include <btBulletCollisionCommon.h>

#include "tools/bench/contender.hpp"

namespace myriad::bench {
namespace {

btVector3 to_bullet(const glm::vec3& v) { return {v.x, v.y, v.z}; }

class Bullet final : public Peer {
 public:
  /// Deferred, it collides tree against tree once a step. Otherwise each proxy looks for pairs as it moves.
  Bullet(const collide::Scene& scene, bool deferred) : Peer(scene) {
    constexpr int mover = 1;
    constexpr int resting = 2;
    tree_.m_deferedcollide = deferred;
    for (BodyId id = 0; id < boxes_.size(); ++id) {
      const auto& [low, high] = boxes_[id].bounds;
      proxies_.emplace_back(tree_.createProxy(to_bullet(low), to_bullet(high), BOX_SHAPE_PROXYTYPE, &boxes_[id],
                                              moves(id) ? mover : resting, moves(id) ? mover | resting : mover,
                                              &dispatcher_));
    }
    tree_.optimize();
  }

  BodyId first_hit(const collision::Segment& segment) {
    FirstHit ray(segment);
    tree_.rayTest(to_bullet(segment.from), to_bullet(segment.to), ray, {0, 0, 0}, {0, 0, 0});
    return ray.box == nullptr ? collision::no_body : id_of(ray.box);
  }

 private:
  struct FirstHit final : btBroadphaseRayCallback {
    explicit FirstHit(const collision::Segment& ray) : segment(ray) {
      const glm::vec3 pace = 1.F / (segment.to - segment.from);
      m_rayDirectionInverse = to_bullet(pace);
      for (int axis = 0; axis < 3; ++axis) m_signs[axis] = pace[axis] < 0 ? 1 : 0;
      m_lambda_max = 1;
    }

    bool process(const btBroadphaseProxy* proxy) override {
      const auto* candidate = static_cast<const PlainBox*>(proxy->m_clientObject);
      if (const float entry = entry_time(*candidate, segment.from, segment.to); entry < time) {
        time = entry;
        box = candidate;
      }
      return true;
    }

    const collision::Segment& segment;
    const PlainBox* box = nullptr;
    float time = 1;
  };

  // destroyProxy would search every pair for each proxy.
  struct FreeProxy {
    void operator()(btBroadphaseProxy* proxy) const { btAlignedFree(proxy); }
  };

  void offer_pairs() override {
    for (const BodyId id : movers_) {
      tree_.setAabb(proxies_[id].get(), to_bullet(boxes_[id].bounds.low), to_bullet(boxes_[id].bounds.high),
                    &dispatcher_);
    }
    tree_.calculateOverlappingPairs(&dispatcher_);
    const btBroadphasePairArray& found = tree_.getOverlappingPairCache()->getOverlappingPairArray();
    for (int index = 0; index < found.size(); ++index) {
      offer(id_of(found[index].m_pProxy0->m_clientObject), id_of(found[index].m_pProxy1->m_clientObject));
    }
  }

  btDefaultCollisionConfiguration configuration_;
  btCollisionDispatcher dispatcher_{&configuration_};
  std::vector<std::unique_ptr<btBroadphaseProxy, FreeProxy>> proxies_;
  btDbvtBroadphase tree_;
};

}  // namespace

std::unique_ptr<Contender> make_bullet_incremental(const collide::Scene& scene) {
  return std::make_unique<Bullet>(scene, false);
}
std::unique_ptr<Contender> make_bullet_deferred(const collide::Scene& scene) {
  return std::make_unique<Bullet>(scene, true);
}

std::function<void(std::span<const collision::Segment>, std::span<BodyId>)> make_bullet_rays(
    const collide::Scene& scene) {
  return [bullet = std::make_shared<Bullet>(scene, true)](std::span<const collision::Segment> segments,
                                                          std::span<BodyId> hits) {
    for (std::size_t index = 0; index < segments.size(); ++index) hits[index] = bullet->first_hit(segments[index]);
  };
}

}  // namespace myriad::bench
