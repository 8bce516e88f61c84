#pragma once

#include <mutex>
#include <span>
#include <vector>

#include "engine/collision/hash/level.hpp"
#include "engine/collision/pair.hpp"

namespace myriad::collision {

struct HashedBodies {
  std::span<const Level> levels;
  const Body* bodies = nullptr;
};

struct FoundPairs {
  std::span<const Pair> pairs;
  std::size_t candidates = 0;
  std::size_t sat_tests = 0;
};

/// Takes the occupants of shared cells through SAT: within each level of movers, between those levels, and between
/// them and the static levels.
class PairFinder {
 public:
  /// The pairs are sorted, and last until the next call.
  FoundPairs find(const HashedBodies& movers, const HashedBodies& statics, bool moving);

 private:
  /// With no visitors, a range of the host's buckets. Otherwise a range of the visitors' blocks, to look up in the
  /// host.
  struct Task {
    const Level* host;
    const Level* visitors;
    std::size_t begin;
    std::size_t end;
    bool host_is_static = false;
    bool visitors_are_static = false;
  };

  void plan_within(const Level& level);
  void plan_between(const Level& movers, const Level& other, bool other_is_static);
  void run(const Task& task);

  const Body* movers_ = nullptr;
  const Body* statics_ = nullptr;
  bool moving_ = false;
  std::vector<Task> tasks_;

  /// Tasks add their results in any order, since they are sorted afterwards.
  std::mutex mutex_;
  FoundPairs found_;
  std::vector<std::uint64_t> keys_;
  std::size_t key_count_ = 0;

  std::vector<Pair> pairs_;
};

}  // namespace myriad::collision
