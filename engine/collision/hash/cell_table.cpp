#include "engine/collision/hash/cell_table.hpp"

#include <algorithm>
#include <cassert>

#include "engine/core/parallel.hpp"

namespace myriad::collision {
namespace {

// A cell has a few dozen occupants, so this leaves most cells a bucket of their own.
constexpr std::size_t entries_per_bucket = 8;

}  // namespace

void CellTable::fill(std::span<const EntryBatch> batches, int shard_bits) {
  const std::size_t shards = std::size_t{1} << shard_bits;
  std::size_t total = 0;
  for (const EntryBatch& batch : batches) total += batch.shard_begin[shards];
  grow_to(total);
  bucket_bits_ = std::max(shard_bits, std::bit_width(total / entries_per_bucket));
  room_for(buckets_, std::size_t{1} << bucket_bits_);
  parallel_for(shards, [&](std::size_t shard) { fill_shard(batches, shard, shard_bits); });
}

void CellTable::fill_shard(std::span<const EntryBatch> batches, std::size_t shard, int shard_bits) {
  const int bits = bucket_bits_;
  Bucket* const buckets = buckets_.data();
  const std::span own(buckets + (shard << (bits - shard_bits)), std::size_t{1} << (bits - shard_bits));
  std::ranges::fill(own, Bucket{});

  std::uint32_t end = 0;
  for (const EntryBatch& batch : batches) {
    end += batch.shard_begin[shard];
    for (const Entry& entry : batch.shard(shard)) ++buckets[bucket_of(entry.occupant.cell, bits)].size;
  }
  // Each bucket fills from its end, which leaves `begin` where it belongs.
  for (Bucket& bucket : own) bucket.begin = end += bucket.size;

  Footprint* const footprints = footprints_.data();
  Occupant* const occupants = occupants_.data();
  for (const EntryBatch& batch : batches) {
    for (const Entry& entry : batch.shard(shard)) {
      const std::uint32_t slot = --buckets[bucket_of(entry.occupant.cell, bits)].begin;
      footprints[slot] = entry.footprint;
      occupants[slot] = entry.occupant;
    }
  }
}

void CellTable::grow_to(std::size_t end) {
  end_ = end;
  room_for(footprints_, end + overread);
  room_for(occupants_, end + overread);
}

void CellTable::insert(const Entry& entry) {
  Bucket& bucket = buckets_[bucket_of(entry.occupant.cell, bucket_bits_)];
  if (const std::size_t next = bucket.begin + bucket.size; next == end_ || occupants_[next].member != nobody) {
    // The bucket moves to the end, with room to double.
    const auto begin = static_cast<std::uint32_t>(end_);
    grow_to(end_ + 2 * std::size_t{bucket.size} + 1);
    std::copy_n(footprints_.begin() + bucket.begin, bucket.size, footprints_.begin() + begin);
    std::copy_n(occupants_.begin() + bucket.begin, bucket.size, occupants_.begin() + begin);
    std::fill_n(occupants_.begin() + begin + bucket.size, bucket.size + 1, Occupant{0, nobody});
    bucket.begin = begin;
  }
  const std::uint32_t slot = bucket.begin + bucket.size++;
  footprints_[slot] = entry.footprint;
  occupants_[slot] = entry.occupant;
}

void CellTable::erase(const Occupant& occupant) {
  Bucket& bucket = buckets_[bucket_of(occupant.cell, bucket_bits_)];
  const std::uint32_t last = bucket.begin + --bucket.size;
  std::uint32_t slot = bucket.begin;
  while (occupants_[slot] != occupant) ++slot;
  assert(slot <= last);
  footprints_[slot] = footprints_[last];
  occupants_[slot] = occupants_[last];
  occupants_[last].member = nobody;
}

}  // namespace myriad::collision
