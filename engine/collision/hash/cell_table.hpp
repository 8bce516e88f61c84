#pragma once

#include <span>
#include <vector>

#include "engine/collision/hash/cell.hpp"

namespace myriad::collision {

/// Makes room for `size` items and never shrinks, with slack so that a steady step does not allocate.
template <class Item>
Item* room_for(std::vector<Item>& items, std::size_t size) {
  if (items.size() < size) items.resize(size + size / 4 + 64);
  return items.data();
}

/// Some of a table's entries, grouped by shard: the top bits of the bucket.
struct EntryBatch {
  static constexpr int max_shard_bits = 5;

  std::vector<Entry> entries;
  std::array<std::uint32_t, (1U << max_shard_bits) + 1> shard_begin{};

  std::span<const Entry> shard(std::size_t index) const {
    return {entries.data() + shard_begin[index], entries.data() + shard_begin[index + 1]};
  }
};

/// The hash table from cell to occupants: flat arrays in which each bucket's entries stand side by side.
class CellTable {
 public:
  struct Bucket {
    std::uint32_t begin;
    std::uint32_t size;
  };

  /// Kernels may load this many entries past the end of any bucket.
  static constexpr std::size_t overread = 32;

  /// A counting sort, with a task for each of the batches' 2^shard_bits shards.
  void fill(std::span<const EntryBatch> batches, int shard_bits);

  void insert(const Entry& entry);
  void erase(const Occupant& occupant);

  std::span<const Bucket> buckets() const { return {buckets_.data(), std::size_t{1} << bucket_bits_}; }
  const Bucket& bucket(CellKey cell) const { return buckets_[bucket_of(cell, bucket_bits_)]; }
  const Footprint* footprints() const { return footprints_.data(); }
  const Occupant* occupants() const { return occupants_.data(); }

 private:
  void fill_shard(std::span<const EntryBatch> batches, std::size_t shard, int shard_bits);
  void grow_to(std::size_t end);

  int bucket_bits_ = 0;
  std::vector<Bucket> buckets_{1};
  std::vector<Footprint> footprints_;
  /// A vacant slot has nobody.
  std::vector<Occupant> occupants_;
  std::size_t end_ = 0;
};

}  // namespace myriad::collision
