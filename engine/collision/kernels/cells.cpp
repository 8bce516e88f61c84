// Stage 2. Entries are made in columns, then written out for the table to sort.
#include <numeric>

#include "engine/collision/kernels/kernels.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/collision/kernels/cells.cpp"
#include <hwy/foreach_target.h>

#include "engine/collision/kernels/entries-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace myriad::collision::HWY_NAMESPACE {
namespace {

void write_whole(const Columns& entries, EntryBatch& batch) {
  static_assert(std::endian::native == std::endian::little && sizeof(Entry) == 4 * sizeof(std::uint32_t));
  Entry* const out = room_for(batch.entries, entries.size + lanes);
  for (std::size_t first = 0; first < entries.size; first += lanes) {
    hn::StoreInterleaved4(hn::Load(words, &entries.before[first]), hn::Load(words, &entries.after[first]),
                          hn::Load(words, &entries.cell[first]), hn::Load(words, &entries.member[first]), words,
                          reinterpret_cast<std::uint32_t*>(out + first));
  }
  batch.shard_begin[0] = 0;
  batch.shard_begin[1] = static_cast<std::uint32_t>(entries.size);
}

void write_by_shard(const Columns& entries, int shard_bits, EntryBatch& batch) {
  const std::size_t size = entries.size;
  Entry* const out = room_for(batch.entries, size);
  decltype(batch.shard_begin) begin{};
  for (std::size_t index = 0; index < size; ++index) ++begin[bucket_of(entries.cell[index], shard_bits)];
  std::partial_sum(begin.begin(), begin.end(), begin.begin());
  for (std::size_t index = 0; index < size; ++index) {
    out[--begin[bucket_of(entries.cell[index], shard_bits)]] = {entries.footprint(index),
                                                                {entries.cell[index], {entries.member[index]}}};
  }
  batch.shard_begin = begin;
}

Summary enter_cells(std::span<const BoundsBlock> blocks, const Grid& grid, int shard_bits, EntryBatch& batch,
                    std::vector<std::uint32_t>& oversized) {
  [[indeterminate]] Columns entries;
  oversized.clear();
  oversized.reserve(bodies_per_batch);
  const Summary summary = make_entries(blocks, grid, entries, [&](std::uint32_t slot) { oversized.push_back(slot); });
  if (shard_bits == 0) {
    write_whole(entries, batch);
  } else {
    write_by_shard(entries, shard_bits, batch);
  }
  return summary;
}

std::size_t count_close_pairs(const std::array<const float*, 3>& points, std::size_t count, float reach) {
  std::size_t pairs = 0;
  for (std::size_t point = 0; point < count; ++point) {
    for (std::size_t others = point + 1; others < count; others += lanes) {
      const auto close_on = [&](const float* axis) HWY_ATTR {
        return hn::AbsDiff(hn::LoadU(floats, axis + others), hn::Set(floats, axis[point])) <= hn::Set(floats, reach);
      };
      pairs += hn::CountTrue(floats, hn::And(close_on(points[0]), hn::And(close_on(points[1]), close_on(points[2]))));
    }
  }
  return pairs;
}

}  // namespace
}  // namespace myriad::collision::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace myriad::collision {

HWY_EXPORT(enter_cells);
HWY_EXPORT(count_close_pairs);

Summary enter_cells(std::span<const BoundsBlock> blocks, const Grid& grid, int shard_bits, EntryBatch& batch,
                    std::vector<std::uint32_t>& oversized) {
  return HWY_DYNAMIC_DISPATCH(enter_cells)(blocks, grid, shard_bits, batch, oversized);
}

std::size_t count_close_pairs(const std::array<const float*, 3>& points, std::size_t count, float reach) {
  return HWY_DYNAMIC_DISPATCH(count_close_pairs)(points, count, reach);
}

}  // namespace myriad::collision
#endif
