#include "engine/collision/hash/spatial_hash.hpp"

#include <algorithm>
#include <atomic>

#include "engine/collision/hash/cell_size.hpp"
#include "engine/collision/kernels/kernels.hpp"
#include "engine/core/error.hpp"

namespace myriad::collision {
namespace {

// Below this a table fits the cache, and sorting it in one go is quicker than sharing the work.
constexpr std::size_t bodies_worth_sharding = 24'000;

}  // namespace

Traits project_bodies(std::span<const Body> bodies, Population& population) {
  if (bodies.size() > max_bodies) throw Error("{} bodies are more than the limit of {}", bodies.size(), max_bodies);
  const std::span blocks = population.resize(bodies.size());
  std::atomic<bool> unsound = false;
  std::atomic<bool> moving = false;
  std::atomic<Layers> layers = 0;
  parallel_chunks(bodies.size(), bodies_per_batch, [&](Chunk chunk) {
    const Projection found = project_corners(bodies.subspan(chunk.begin, chunk.end - chunk.begin),
                                             static_cast<BodyId>(chunk.begin), &blocks[chunk.begin / block_size]);
    if (!found.sound) unsound.store(true, std::memory_order_relaxed);
    if (found.traits.moving) moving.store(true, std::memory_order_relaxed);
    layers.fetch_or(found.traits.layers, std::memory_order_relaxed);
  });
  if (unsound) {
    const auto body = std::ranges::find_if(bodies, [](const Body& each) { return !fault_of(each).empty(); });
    throw Error("body {}: {}", body - bodies.begin(), fault_of(*body));
  }
  return {moving, layers};
}

Bounds bounds_of(const Body& body) {
  BoundsBlock block;  // NOLINT(*-member-init): the kernel fills it
  if (!project_corners({&body, 1}, 0, &block).sound) throw Error("{}", fault_of(body));
  return block.bounds(0);
}

Population& SpatialHash::restart() {
  level_count_ = 0;
  if (levels_.empty()) levels_.emplace_back();
  levels_.front().population.resize(0);
  return levels_.front().population;
}

Level& SpatialHash::open_level() {
  if (levels_.size() == level_count_) levels_.emplace_back();
  Level& level = levels_[level_count_++];
  level.population.resize(0);
  return level;
}

void SpatialHash::build(float finest_cell_size, BuildScratch& scratch) {
  level_count_ = levels_.front().population.size() > 0 ? 1 : 0;
  for (std::size_t index = 0; index < level_count_; ++index) {
    Level& level = levels_[index];
    const CellChoice choice = choose_cell_size(level.population, level.grid.cell_size());
    level.grid = Grid(index == 0 && finest_cell_size > 0 ? finest_cell_size : choice.cell_size);
    level.typical_width = choice.typical_width;
    enter_population(index, scratch);
  }
}

void SpatialHash::enter_population(std::size_t index, BuildScratch& scratch) {
  Level& level = levels_[index];
  const std::span blocks = level.population.blocks();
  const int shard_bits = level.population.size() < bodies_worth_sharding ? 0 : EntryBatch::max_shard_bits;
  const std::size_t batches = chunk_count(level.population.size(), bodies_per_batch);
  if (scratch.batches.size() < batches) {
    scratch.batches.resize(batches);
    scratch.leftovers.resize(batches);
  }
  parallel_chunks(blocks.size(), bodies_per_batch / block_size, [&](Chunk chunk) {
    BuildScratch::Leftovers& leftovers = scratch.leftovers[chunk.index];
    leftovers.summary = enter_cells(blocks.subspan(chunk.begin, chunk.end - chunk.begin), level.grid, shard_bits,
                                    scratch.batches[chunk.index], leftovers.oversized);
  });
  level.table.fill({scratch.batches.data(), batches}, shard_bits);

  level.summary = {};
  for (std::size_t batch = 0; batch < batches; ++batch) {
    levels_[index].summary = merged(levels_[index].summary, scratch.leftovers[batch].summary);
    for (const std::uint32_t in_batch : scratch.leftovers[batch].oversized) {
      if (level_count_ == index + 1) open_level();
      const std::size_t slot = batch * bodies_per_batch + in_batch;
      Population& population = levels_[index].population;
      levels_[index + 1].population.push_back(population.member(slot), population.bounds(slot));
      population.vacate(slot);
    }
  }
}

SpatialHash::Place SpatialHash::insert(Member member, const Bounds& bounds) {
  std::uint32_t index = 0;
  while (index < level_count_ && !fits(cells_of(levels_[index].grid.slices_of(bounds)))) ++index;
  if (index == level_count_) {
    open_level() = {.grid = Grid(cell_size_for(width_of(bounds))), .typical_width = width_of(bounds)};
  }
  Level& level = levels_[index];
  const Range slices = level.grid.slices_of(bounds);
  for_each_cell(cells_of(slices), [&](const glm::ivec3& cell) {
    level.table.insert({footprint_of(slices, cell), {key_of(cell), member}});
  });
  level.summary = merged(level.summary, {bounds, member.bits});
  level.population.push_back(member, bounds);
  return {index, static_cast<std::uint32_t>(level.population.size() - 1)};
}

void SpatialHash::erase(Place place) {
  Level& level = levels_[place.level];
  const Member member = level.population.member(place.slot);
  for_each_cell(cells_of(level.grid.slices_of(level.population.bounds(place.slot))),
                [&](const glm::ivec3& cell) { level.table.erase({key_of(cell), member}); });
  level.population.vacate(place.slot);
}

}  // namespace myriad::collision
