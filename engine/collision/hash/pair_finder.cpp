#include "engine/collision/hash/pair_finder.hpp"

#include <algorithm>
#include <utility>

#include "engine/collision/contact.hpp"
#include "engine/collision/kernels/kernels.hpp"
#include "engine/collision/kernels/sort.hpp"

namespace myriad::collision {
namespace {

constexpr std::size_t buckets_per_task = 256;
constexpr float cell_visits_per_task = bodies_per_batch;

/// In cells looked up.
float cost_of_visit(const Level& visitors, const Level& host) {
  const float span = 1 + visitors.typical_width / host.grid.cell_size();
  return static_cast<float>(visitors.population.size()) *
         std::min(span * span * span, 1 + static_cast<float>(host.population.size()) / bodies_per_cell_visit);
}

/// For a pair that the SAT kernel kept. Its answer is final for plain boxes that do not move against each other.
bool collide(const Body& a, const Body& b) {
  if ((a.layers & b.collides_with) == 0 || (b.layers & a.collides_with) == 0) return false;
  return (a.shape == nullptr && b.shape == nullptr && a.motion == b.motion) || are_touching(a, b);
}

}  // namespace

FoundPairs PairFinder::find(const HashedBodies& movers, const HashedBodies& statics, bool moving) {
  movers_ = movers.bodies;
  statics_ = statics.bodies;
  moving_ = moving;
  found_ = {};
  key_count_ = 0;

  tasks_.clear();
  for (std::size_t index = 0; index < movers.levels.size(); ++index) {
    const Level& level = movers.levels[index];
    for (const Level& other : statics.levels) plan_between(level, other, true);
    for (const Level& finer : movers.levels.first(index)) plan_between(level, finer, false);
    plan_within(level);
  }
  parallel_for(tasks_.size(), [&](std::size_t task) { run(tasks_[task]); });

  sort_keys(std::span(keys_.data(), key_count_));
  Pair* const pairs = room_for(pairs_, key_count_);
  std::transform(keys_.data(), keys_.data() + key_count_, pairs,
                 [](std::uint64_t key) { return Pair{static_cast<BodyId>(key >> 32U), static_cast<BodyId>(key)}; });
  found_.pairs = {pairs, key_count_};
  return found_;
}

void PairFinder::plan_within(const Level& level) {
  const std::size_t buckets = level.table.buckets().size();
  for (std::size_t begin = 0; begin < buckets; begin += buckets_per_task) {
    tasks_.push_back({&level, nullptr, begin, std::min(buckets, begin + buckets_per_task)});
  }
}

/// Either level's bodies can look themselves up in the other's cells, so the cheaper way is taken: a few carriers
/// visit the fighters, and a few fighters visit a million rocks.
void PairFinder::plan_between(const Level& movers, const Level& other, bool other_is_static) {
  if (!overlap(movers.summary.extent, other.summary.extent)) return;
  Task task = cost_of_visit(movers, other) <= cost_of_visit(other, movers)
                  ? Task{.host = &other, .visitors = &movers, .host_is_static = other_is_static}
                  : Task{.host = &movers, .visitors = &other, .visitors_are_static = other_is_static};
  const std::size_t blocks = task.visitors->population.blocks().size();
  const float share = cell_visits_per_task / cost_of_visit(*task.visitors, *task.host);
  const std::size_t blocks_per_task = std::clamp<std::size_t>(
      static_cast<std::size_t>(share * static_cast<float>(blocks)), 1, bodies_per_batch / block_size);
  for (; task.begin < blocks; task.begin = task.end) {
    task.end = std::min(blocks, task.begin + blocks_per_task);
    tasks_.push_back(task);
  }
}

void PairFinder::run(const Task& task) {
  const bool with_statics = task.host_is_static || task.visitors_are_static;
  const Body* const others = with_statics ? statics_ : movers_;
  const BodyId first_other = with_statics ? first_static_id : 0;
  [[indeterminate]] Candidates candidates;
  std::size_t compared = 0;

  const auto test_candidates = [&] {
    const std::size_t tests = candidates.size;
    if (tests > 0) keep_overlapping(candidates, movers_, others, moving_);
    std::array<std::uint64_t, Candidates::capacity> keys;  // NOLINT(*-member-init)
    std::size_t count = 0;
    for (std::size_t index = 0; index < candidates.size; ++index) {
      const BodyId a = candidates.a[index];
      const BodyId b = candidates.b[index];
      if (collide(movers_[a], others[b])) keys[count++] = std::uint64_t{a} << 32U | (first_other + b);
    }
    candidates.size = 0;

    const std::scoped_lock lock(mutex_);
    std::copy_n(keys.begin(), count, room_for(keys_, key_count_ + count) + key_count_);
    key_count_ += count;
    found_.sat_tests += tests;
    found_.candidates += std::exchange(compared, 0);
  };

  if (task.visitors == nullptr) {
    const CellTable& table = task.host->table;
    compared =
        pair_occupants(table, table.buckets().subspan(task.begin, task.end - task.begin), candidates, test_candidates);
  } else {
    const auto meet = [&](Member visitor, Member occupant) {
      const bool visitor_first = with_statics ? task.host_is_static : visitor.body() < occupant.body();
      candidates.a[candidates.size] = (visitor_first ? visitor : occupant).body();
      candidates.b[candidates.size] = (visitor_first ? occupant : visitor).body();
      if (++candidates.size >= Candidates::full) test_candidates();
    };
    compared = find_occupants_of_each(
        *task.host, task.visitors->population.blocks().subspan(task.begin, task.end - task.begin), meet);
  }
  test_candidates();
}

}  // namespace myriad::collision
