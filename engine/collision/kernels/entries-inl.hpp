// Each body gets an entry for the cell of its lowest corner. Then, an axis at a time, the entries that reach
// into the next cell are split in two, which fills the whole range up to the highest corner.
#if defined(MYRIAD_COLLISION_ENTRIES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef MYRIAD_COLLISION_ENTRIES_INL
#undef MYRIAD_COLLISION_ENTRIES_INL
#else
#define MYRIAD_COLLISION_ENTRIES_INL
#endif

#include <algorithm>
#include <functional>

#include "engine/collision/kernels/kernels.hpp"
#include "engine/collision/kernels/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace myriad::collision::HWY_NAMESPACE {

/// Entries in columns, with each footprint in its two halves. Until an axis is split, its flag in `before` means that
/// the entry reaches into the next cell, and its slices in `after` are those of that cell.
struct Columns {
  using Column = std::array<std::uint32_t, 8 * bodies_per_batch + 5 * block_size>;

  alignas(64) Column before;
  Column after;
  Column cell;
  Column member;
  std::size_t size = 0;

  Footprint footprint(std::size_t index) const { return before[index] | Footprint{after[index]} << 32U; }

  HWY_INLINE std::size_t put(std::size_t end, Words befores, Words afters, Words cells, Words members) {
    hn::StoreU(befores, words, &before[end]);
    hn::StoreU(afters, words, &after[end]);
    hn::StoreU(cells, words, &cell[end]);
    hn::StoreU(members, words, &member[end]);
    return end + lanes;
  }
  /// Returns the new end. The caller keeps it, since vector stores may alias `size` and so would force it to memory.
  HWY_INLINE std::size_t put(std::size_t end, hn::Mask<decltype(words)> chosen, Words befores, Words afters,
                             Words cells, Words members) {
    put(end, hn::Compress(befores, chosen), hn::Compress(afters, chosen), hn::Compress(cells, chosen),
        hn::Compress(members, chosen));
    return end + hn::CountTrue(words, chosen);
  }
};

HWY_INLINE auto slices_of(Floats coordinates, const Grid& grid) {
  const Floats limit = hn::Set(floats, outermost_slice);
  const Floats slices = hn::Clamp(coordinates * hn::Set(floats, grid.slices_per_metre()), hn::Neg(limit), limit);
  return hn::ConvertTo(ints, hn::Floor(slices));
}

inline Summary enter_lowest_cells(std::span<const BoundsBlock> blocks, const Grid grid, Columns& entries,
                                  std::function_ref<void(std::uint32_t)> on_oversized) {
  const Floats infinity = hn::Set(floats, std::numeric_limits<float>::infinity());
  const Words slice_mask = hn::Set(words, last_slice);
  Words digest = hn::Zero(words);
  std::size_t end = 0;
  Vectors lowest{infinity, infinity, infinity};
  Vectors highest{hn::Neg(infinity), hn::Neg(infinity), hn::Neg(infinity)};

  for (std::size_t first = 0; first < blocks.size() * block_size; first += lanes) {
    const BoundsBlock& block = blocks[first / block_size];
    const std::size_t lane = first % block_size;
    Words before = hn::Zero(words);
    Words after = hn::Zero(words);
    Words cell = hn::Zero(words);
    auto all_spans = hn::Zero(ints);
    HWY_UNROLL(3)
    for (int axis = 0; axis < 3; ++axis) {
      const Floats low = hn::Load(floats, &block.low[axis][lane]);
      const Floats high = hn::Load(floats, &block.high[axis][lane]);
      lowest[axis] = hn::Min(lowest[axis], low);
      highest[axis] = hn::Max(highest[axis], high);
      const auto low_slice = slices_of(low, grid);
      const auto high_slice = slices_of(high, grid);
      const auto low_cell = hn::ShiftRight<slice_bits>(low_slice);
      const auto span = hn::ShiftRight<slice_bits>(high_slice) - low_cell;
      all_spans |= span;
      before |= hn::ShiftLeftSame(hn::BitCast(words, low_slice) & slice_mask, byte_shift(axis)) |
                hn::ShiftLeftSame(hn::BitCast(words, span), flag_shift(axis));
      after |= hn::ShiftLeftSame(hn::AndNot(hn::BitCast(words, high_slice), slice_mask), byte_shift(axis));
      cell += hn::ShiftLeftSame(hn::BitCast(words, low_cell), key_shift[axis]);
    }
    // A vacant slot's spans are negative, so it neither fits nor is oversized.
    const auto fitting = hn::ShiftRight<1>(hn::BitCast(words, all_spans)) == hn::Zero(words);
    const Words members = hn::Load(words, &block.member_bits[lane]);
    digest |= hn::IfThenElseZero(fitting, members);
    if (hn::AllTrue(words, fitting)) {
      end = entries.put(end, before, after, cell, members);
      continue;
    }
    end = entries.put(end, fitting, before, after, cell, members);
    for (auto bits = bits_of(ints, all_spans > hn::Set(ints, 1)); bits != 0; bits &= bits - 1) {
      on_oversized(static_cast<std::uint32_t>(first) + std::countr_zero(bits));
    }
  }

  entries.size = end;
  Summary summary{.digest = or_of_lanes(digest)};
  HWY_UNROLL(3)
  for (int axis = 0; axis < 3; ++axis) {
    summary.extent.low[axis] = hn::GetLane(hn::MinOfLanes(floats, lowest[axis]));
    summary.extent.high[axis] = hn::GetLane(hn::MaxOfLanes(floats, highest[axis]));
  }
  return summary;
}

inline void split_at_borders(Columns& entries, int axis) {
  const Words flag = hn::Set(words, 1U << flag_shift(axis));
  const Words slices = hn::Set(words, static_cast<std::uint32_t>(last_slice) << byte_shift(axis));
  const Words next_cell = hn::Set(words, 1U << key_shift[axis]);
  const std::size_t size = entries.size;
  std::size_t end = size;
  for (std::size_t first = 0; first < size; first += lanes) {
    const Words before = hn::Load(words, &entries.before[first]);
    const Words after = hn::Load(words, &entries.after[first]);
    const auto reaches_on = hn::And(hn::TestBit(before, flag), hn::FirstN(words, std::min(lanes, size - first)));
    hn::Store(hn::IfThenElse(reaches_on, before ^ flag, before), words, &entries.before[first]);
    hn::Store(hn::IfThenElse(reaches_on, hn::AndNot(slices, after), after), words, &entries.after[first]);
    end = entries.put(end, reaches_on, hn::AndNot(slices, before), after | flag,
                      hn::Load(words, &entries.cell[first]) + next_cell, hn::Load(words, &entries.member[first]));
  }
  entries.size = end;
}

/// Calls `on_oversized` with the slot of each body that spans more than two cells on an axis, instead of entering it.
inline Summary make_entries(std::span<const BoundsBlock> blocks, const Grid& grid, Columns& entries,
                            std::function_ref<void(std::uint32_t)> on_oversized) {
  const Summary summary = enter_lowest_cells(blocks, grid, entries, on_oversized);
  for (int axis = 0; axis < 3; ++axis) split_at_borders(entries, axis);
  return summary;
}

}  // namespace myriad::collision::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
