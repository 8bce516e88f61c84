#include <ode/ode.h>

#include "tools/bench/contender.hpp"

namespace myriad::bench {
namespace {

class Ode final : public Peer {
 public:
  Ode(const collide::Scene& scene, bool hashed) : Peer(scene) {
    constexpr unsigned mover = 1;
    constexpr unsigned resting = 2;
    dInitODE();
    space_ = hashed ? dHashSpaceCreate(nullptr) : dSweepAndPruneSpaceCreate(nullptr, dSAP_AXES_XYZ);
    if (hashed) dHashSpaceSetLevels(space_, 3, 10);
    for (BodyId id = 0; id < boxes_.size(); ++id) {
      // ODE leaves out a box with a side of 0.
      const glm::vec3 size = glm::max(2.F * boxes_[id].half, 1e-4F);
      geoms_.push_back(dCreateBox(space_, size.x, size.y, size.z));
      dGeomSetData(geoms_[id], &boxes_[id]);
      dGeomSetCategoryBits(geoms_[id], moves(id) ? mover : resting);
      dGeomSetCollideBits(geoms_[id], moves(id) ? mover | resting : mover);
      place(id);
    }
  }
  Ode(const Ode&) = delete;
  Ode& operator=(const Ode&) = delete;

  ~Ode() override {
    dSpaceDestroy(space_);
    dCloseODE();
  }

 private:
  void place(BodyId id) {
    const glm::mat3& m = boxes_[id].axes;
    const dMatrix3 rows{m[0].x, m[1].x, m[2].x, 0, m[0].y, m[1].y, m[2].y, 0, m[0].z, m[1].z, m[2].z, 0};
    dGeomSetRotation(geoms_[id], rows);
    dGeomSetPosition(geoms_[id], boxes_[id].centre.x, boxes_[id].centre.y, boxes_[id].centre.z);
  }

  void offer_pairs() override {
    for (const BodyId id : movers_) place(id);
    dSpaceCollide(space_, this, [](void* context, dGeomID a, dGeomID b) {
      auto& self = *static_cast<Ode*>(context);
      self.offer(self.id_of(dGeomGetData(a)), self.id_of(dGeomGetData(b)));
    });
  }

  dSpaceID space_;
  std::vector<dGeomID> geoms_;
};

}  // namespace

std::unique_ptr<Contender> make_ode_sweep_and_prune(const collide::Scene& scene) {
  return std::make_unique<Ode>(scene, false);
}
std::unique_ptr<Contender> make_ode_hash(const collide::Scene& scene) { return std::make_unique<Ode>(scene, true); }

}  // namespace myriad::bench
