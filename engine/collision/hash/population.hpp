#pragma once

#include <array>
#include <span>
#include <vector>

#include "engine/collision/bounds.hpp"
#include "engine/collision/hash/member.hpp"
#include "engine/core/parallel.hpp"

namespace myriad::collision {

inline constexpr std::size_t block_size = 16;

/// Sixteen bodies' bounds, laid out for vector loads.
struct alignas(64) BoundsBlock {
  std::array<std::array<float, block_size>, 3> low;
  std::array<std::array<float, block_size>, 3> high;
  std::array<std::uint32_t, block_size> member_bits;

  Bounds bounds(std::size_t lane) const {
    return {{low[0][lane], low[1][lane], low[2][lane]}, {high[0][lane], high[1][lane], high[2][lane]}};
  }

  void set(std::size_t lane, Member member, const Bounds& bounds) {
    member_bits[lane] = member.bits;
    for (int axis = 0; axis < 3; ++axis) {
      low[axis][lane] = bounds.low[axis];
      high[axis][lane] = bounds.high[axis];
    }
  }

  void vacate(std::size_t lane) { set(lane, nobody, {}); }
};

/// From the slot `first` up to the end of its block, unless it begins one.
inline void vacate_rest_of_block(BoundsBlock* blocks, std::size_t first) {
  for (std::size_t slot = first; slot % block_size != 0; ++slot) blocks[slot / block_size].vacate(slot % block_size);
}

/// What any of some bodies has.
struct Traits {
  bool moving = false;
  Layers layers = 0;
};

/// A list of bodies with their bounds. A vacant slot has empty bounds, and so do those after the last in its block.
class Population {
 public:
  std::size_t size() const { return size_; }
  std::span<const BoundsBlock> blocks() const { return {blocks_.data(), chunk_count(size_, block_size)}; }

  Member member(std::size_t slot) const { return {blocks_[slot / block_size].member_bits[slot % block_size]}; }
  Bounds bounds(std::size_t slot) const { return blocks_[slot / block_size].bounds(slot % block_size); }

  /// Calls visit(slot, member, bounds) for each slot that is not vacant.
  template <class Visit>
  void for_each(const Visit& visit) const {
    for (std::size_t slot = 0; slot < size_; ++slot) {
      if (const Bounds each = bounds(slot); !is_empty(each)) visit(slot, member(slot), each);
    }
  }

  /// For the caller to fill in whole blocks.
  std::span<BoundsBlock> resize(std::size_t size) {
    size_ = size;
    const std::size_t needed = chunk_count(size, block_size);
    if (blocks_.size() < needed) blocks_.resize(needed);
    return {blocks_.data(), needed};
  }

  void push_back(Member member, const Bounds& bounds) {
    const std::size_t slot = size_;
    resize(slot + 1);
    if (slot % block_size == 0) vacate_rest_of_block(blocks_.data(), slot + 1);
    blocks_[slot / block_size].set(slot % block_size, member, bounds);
  }

  void vacate(std::size_t slot) { blocks_[slot / block_size].vacate(slot % block_size); }

 private:
  std::vector<BoundsBlock> blocks_;
  std::size_t size_ = 0;
};

}  // namespace myriad::collision
