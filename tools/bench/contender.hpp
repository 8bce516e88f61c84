#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string_view>

#include "engine/collision/pair.hpp"
#include "engine/collision/segment.hpp"
#include "tools/bench/plain_box.hpp"
#include "tools/collide/scene.hpp"

namespace myriad::bench {

using collision::BodyId;
using Pairs = std::vector<collision::Pair>;

/// A way to find a scene's overlapping pairs. Only step() is timed.
class Contender {
 public:
  virtual ~Contender() = default;

  virtual void pose(int step) = 0;
  /// From the movers' centres and quaternions to the list of pairs.
  virtual void step() = 0;
  /// By the boxes' numbers in the scene, sorted.
  virtual Pairs pairs() const = 0;
};

/// What all peers share: their broad phase offers pairs, and a scalar SAT with early exits says yes or no.
/// That is cheaper than any of the libraries' own box tests, which build contacts.
class Peer : public Contender {
 public:
  explicit Peer(const collide::Scene& scene);

  void pose(int step) final;
  void step() final;
  Pairs pairs() const final;

  void offer(BodyId a, BodyId b) {
    if (overlap(boxes_[a].bounds, boxes_[b].bounds) && overlap(boxes_[a], boxes_[b])) pairs_.push_back({a, b});
  }

 protected:
  /// Called once `boxes_` holds the movers' new boxes.
  virtual void offer_pairs() = 0;

  bool moves(BodyId id) const { return moves_[id] != 0; }
  /// For libraries that carry a pointer for each object.
  BodyId id_of(const void* box) const { return static_cast<BodyId>(static_cast<const PlainBox*>(box) - boxes_.data()); }

  std::vector<BodyId> movers_;
  std::vector<PlainBox> boxes_;

 private:
  const collide::Scene& scene_;
  std::vector<char> moves_;
  std::vector<collision::Body> posed_;
  Pairs pairs_;
};

using MakeContender = std::unique_ptr<Contender> (*)(const collide::Scene&);

std::unique_ptr<Contender> make_myriad(const collide::Scene& scene);
std::unique_ptr<Contender> make_brute_force(const collide::Scene& scene);
std::unique_ptr<Contender> make_textbook_hash(const collide::Scene& scene);
std::unique_ptr<Contender> make_linked_grid(const collide::Scene& scene);
std::unique_ptr<Contender> make_bullet_incremental(const collide::Scene& scene);
std::unique_ptr<Contender> make_bullet_deferred(const collide::Scene& scene);
std::unique_ptr<Contender> make_fcl(const collide::Scene& scene);
std::unique_ptr<Contender> make_ode_sweep_and_prune(const collide::Scene& scene);
std::unique_ptr<Contender> make_ode_hash(const collide::Scene& scene);

/// Bullet's broad-phase ray test and a box test, through the scene at step 0. It fills in each segment's first body.
std::function<void(std::span<const collision::Segment>, std::span<BodyId>)> make_bullet_rays(
    const collide::Scene& scene);

}  // namespace myriad::bench
