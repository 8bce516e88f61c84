// Stage 3. Footprints are compared a vector at a time, with one addition and one test.
#include <algorithm>

#include "engine/collision/kernels/kernels.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/collision/kernels/occupants.cpp"
#include <hwy/cache_control.h>
#include <hwy/foreach_target.h>

#include "engine/collision/kernels/entries-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace myriad::collision::HWY_NAMESPACE {
namespace {

constexpr hn::CappedTag<Footprint, 8> footprints;
constexpr std::size_t footprint_lanes = hn::MaxLanes(footprints);
using Footprints = hn::Vec<decltype(footprints)>;

HWY_INLINE auto overlapping(Footprints mirrors, const Footprint* others) {
  const Footprints carries = (mirrors + hn::LoadU(footprints, others)) & hn::Set(footprints, footprint_carries);
  return carries == hn::Zero(footprints);
}

/// Compares each lane with eight entries from its own place in `others` on: a byte of the result for each offset.
HWY_INLINE std::uint64_t overlapping_tile(Footprints mirrors, const Footprint* others) {
  // Most tiles are empty, and that is cheaper to tell than which bits are set.
  auto any = overlapping(mirrors, others);
  HWY_UNROLL(7)
  for (std::size_t offset = 1; offset < 8; ++offset) any = hn::Or(any, overlapping(mirrors, others + offset));
  if (hn::AllFalse(footprints, any)) return 0;

  std::uint64_t tile = 0;
  HWY_UNROLL(8)
  for (std::size_t offset = 0; offset < 8; ++offset) {
    tile |= bits_of(footprints, overlapping(mirrors, others + offset)) << (8 * offset);
  }
  return tile;
}

std::size_t pair_occupants(const CellTable& table, std::span<const CellTable::Bucket> buckets, Candidates& candidates,
                           std::function_ref<void()> when_full) {
  const Footprint* const prints = table.footprints();
  const Occupant* const occupants = table.occupants();
  std::size_t compared = 0;
  for (const auto [begin, size] : buckets) {
    const std::size_t end = std::size_t{begin} + size;
    compared += std::size_t{size} * (size - 1) / 2;
    for (std::size_t first = begin; first + 1 < end; first += footprint_lanes) {
      const Footprints mirrors = hn::RotateRight<32>(hn::LoadU(footprints, prints + first));
      for (std::size_t second = first + 1; second < end; second += 8) {
        for (std::uint64_t tile = overlapping_tile(mirrors, prints + second); tile != 0; tile &= tile - 1) {
          const auto bit = static_cast<std::size_t>(std::countr_zero(tile));
          const std::size_t other = second + bit / 8 + bit % 8;
          const Occupant a = occupants[first + bit % 8];
          const Occupant b = occupants[other];
          candidates.a[candidates.size] = std::min(a.member.body(), b.member.body());
          candidates.b[candidates.size] = std::max(a.member.body(), b.member.body());
          candidates.size += static_cast<std::size_t>(other < end) & static_cast<std::size_t>(a.cell == b.cell);
        }
        if (candidates.size >= Candidates::full) when_full();
      }
    }
  }
  return compared;
}

/// For a range with more cells than it is worth looking up.
template <class Visit>
HWY_INLINE std::size_t scan_blocks(std::span<const BoundsBlock> blocks, const Bounds& bounds, const Visit& visit) {
  for (const BoundsBlock& block : blocks) {
    for (std::size_t lane = 0; lane < block_size; lane += lanes) {
      const auto meets_on = [&](int axis) HWY_ATTR {
        return hn::And(hn::Load(floats, &block.low[axis][lane]) <= hn::Set(floats, bounds.high[axis]),
                       hn::Load(floats, &block.high[axis][lane]) >= hn::Set(floats, bounds.low[axis]));
      };
      for (auto bits = bits_of(floats, hn::And(meets_on(0), hn::And(meets_on(1), meets_on(2)))); bits != 0;
           bits &= bits - 1) {
        visit(Member{block.member_bits[lane + static_cast<std::size_t>(std::countr_zero(bits))]});
      }
    }
  }
  return blocks.size() * block_size;
}

template <class Visit>
HWY_INLINE std::size_t scan_cell(const CellTable& table, CellKey cell, Footprint footprint, const Visit& visit) {
  const auto [begin, size] = table.bucket(cell);
  const std::size_t end = std::size_t{begin} + size;
  const Footprints mirrors = hn::Set(footprints, mirrored(footprint));
  for (std::size_t first = begin; first < end; first += CellTable::overread) {
    std::uint64_t bits = 0;
    HWY_UNROLL(8)
    for (std::size_t offset = 0; offset < CellTable::overread; offset += footprint_lanes) {
      bits |= bits_of(footprints, overlapping(mirrors, table.footprints() + first + offset)) << offset;
    }
    for (bits &= (std::uint64_t{1} << std::min(end - first, CellTable::overread)) - 1; bits != 0; bits &= bits - 1) {
      const Occupant occupant = table.occupants()[first + static_cast<std::size_t>(std::countr_zero(bits))];
      if (occupant.cell == cell) visit(occupant.member);
    }
  }
  return size;
}

HWY_FLATTEN std::size_t find_occupants(const Level& level, const Bounds& query_bounds,
                                       std::function_ref<void(Member)> visit) {
  const Bounds& extent = level.summary.extent;
  if (!overlap(query_bounds, extent)) return 0;

  const Bounds bounds = intersection(query_bounds, extent);
  if (level.population.size() <= bodies_per_cell_visit) return scan_blocks(level.population.blocks(), bounds, visit);

  const Range slices = level.grid.slices_of(bounds);
  const Range cells = cells_of(slices);
  if (!worth_looking_up(level, cells)) return scan_blocks(level.population.blocks(), bounds, visit);
  std::size_t compared = 0;
  for_each_cell(cells, [&](const glm::ivec3& cell) HWY_ATTR {
    compared += scan_cell(level.table, key_of(cell), footprint_of(slices, cell), visit);
  });
  return compared;
}

HWY_FLATTEN std::size_t find_occupants_of_each(const Level& level, std::span<const BoundsBlock> visitors,
                                               std::function_ref<void(Member, Member)> meet) {
  std::size_t compared = 0;
  if (level.population.size() <= bodies_per_cell_visit) {
    level.population.for_each([&](std::size_t, Member occupant, const Bounds& bounds) HWY_ATTR {
      compared += scan_blocks(visitors, bounds, [&](Member visitor) { meet(visitor, occupant); });
    });
    return compared;
  }

  [[indeterminate]] Columns entries;
  make_entries(visitors, level.grid, entries, [&](std::uint32_t slot) {
    const BoundsBlock& block = visitors[slot / block_size];
    const Member visitor{block.member_bits[slot % block_size]};
    compared += collision::find_occupants(level, block.bounds(slot % block_size),
                                          [&](Member occupant) { meet(visitor, occupant); });
  });

  constexpr std::size_t lookahead = 8;
  const CellTable& table = level.table;
  for (std::size_t index = 0; index < entries.size; ++index) {
    const Footprint* const soon =
        table.footprints() + table.bucket(entries.cell[std::min(index + lookahead, entries.size - 1)]).begin;
    for (std::size_t offset = 0; offset < CellTable::overread; offset += 8) hwy::Prefetch(soon + offset);
    compared += scan_cell(table, entries.cell[index], entries.footprint(index),
                          [&](Member occupant) { meet({entries.member[index]}, occupant); });
  }
  return compared;
}

}  // namespace
}  // namespace myriad::collision::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace myriad::collision {

HWY_EXPORT(pair_occupants);
HWY_EXPORT(find_occupants);
HWY_EXPORT(find_occupants_of_each);

std::size_t pair_occupants(const CellTable& table, std::span<const CellTable::Bucket> buckets, Candidates& candidates,
                           std::function_ref<void()> when_full) {
  return HWY_DYNAMIC_DISPATCH(pair_occupants)(table, buckets, candidates, when_full);
}

std::size_t find_occupants(const Level& level, const Bounds& bounds, std::function_ref<void(Member)> visit) {
  return HWY_DYNAMIC_DISPATCH(find_occupants)(level, bounds, visit);
}

std::size_t find_occupants_of_each(const Level& level, std::span<const BoundsBlock> visitors,
                                   std::function_ref<void(Member, Member)> meet) {
  return HWY_DYNAMIC_DISPATCH(find_occupants_of_each)(level, visitors, meet);
}

}  // namespace myriad::collision
#endif
