// The occupants of the cells in a frustum. Their footprints settle most of them, so few bodies have to be read.
#include <algorithm>
#include <utility>

#include "engine/collision/kernels/kernels.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/collision/kernels/view.cpp"
#include <hwy/cache_control.h>
#include <hwy/foreach_target.h>

#include "engine/collision/kernels/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace myriad::collision::HWY_NAMESPACE {
namespace {

using Visit = std::function_ref<void(Member, bool)>;

/// A bit for each lane.
struct Verdicts {
  std::uint64_t perhaps;
  std::uint64_t surely;
};

HWY_INLINE Vectors spread(const glm::vec3& v) {
  return {hn::Set(floats, v.x), hn::Set(floats, v.y), hn::Set(floats, v.z)};
}

/// A frustum in every lane. Bounds that are within rounding of its surface are left to the exact test.
class Judge {
 public:
  Judge(const Level& level, const FrustumTest& view)
      : eye_(spread(view.eye())),
        middle_(spread(centre_of(view.bounds()) - view.eye())),
        half_size_(spread((view.bounds().high - view.bounds().low) / 2.F)),
        reach_(view.reach()),
        padding_(view.padding()),
        margin_(1e-5F *
                (largest(magnitudes(view.bounds().low) + magnitudes(view.bounds().high)) + level.grid.cell_size())) {
    for (std::size_t side = 0; side < sides_.size(); ++side) {
      sides_[side] = {spread(view.sides()[side]), spread(magnitudes(view.sides()[side]))};
    }
  }

  HWY_INLINE Verdicts operator()(const Vectors& low, const Vectors& high) const {
    Vectors centre;
    Vectors extent;
    Vectors nearest;
    Vectors farthest;
    Floats least_outside = hn::Set(floats, -2 * margin_);
    Floats most_outside = least_outside;
    const auto try_side = [&](Floats centre_outside, Floats radius) HWY_ATTR {
      least_outside = hn::Max(least_outside, centre_outside - radius);
      most_outside = hn::Max(most_outside, centre_outside + radius);
    };
    HWY_UNROLL(3)
    for (std::size_t axis = 0; axis < 3; ++axis) {
      extent[axis] = (high[axis] - low[axis]) * hn::Set(floats, 0.5F);
      centre[axis] = low[axis] + extent[axis] - eye_[axis];
      nearest[axis] = hn::Max(hn::Abs(centre[axis]) - extent[axis], hn::Zero(floats));
      farthest[axis] = hn::Abs(centre[axis]) + extent[axis];
      try_side(hn::AbsDiff(centre[axis], middle_[axis]) - half_size_[axis], extent[axis]);
    }
    for (const Side& side : sides_)
      try_side(dot(side.outward, centre) - hn::Set(floats, padding_), dot(side.magnitudes, extent));
    least_outside = hn::Max(least_outside, hn::Sqrt(dot(nearest, nearest)) - hn::Set(floats, reach_));
    most_outside = hn::Max(most_outside, hn::Sqrt(dot(farthest, farthest)) - hn::Set(floats, reach_));
    return {bits_of(floats, hn::And(low[0] <= high[0], least_outside <= hn::Set(floats, margin_))),
            bits_of(floats, most_outside < hn::Set(floats, -margin_))};
  }

 private:
  struct Side {
    Vectors outward;
    Vectors magnitudes;
  };

  Vectors eye_;
  /// Of the frustum's bounds, from the eye.
  Vectors middle_;
  Vectors half_size_;
  std::array<Side, 4> sides_;
  float reach_;
  float padding_;
  float margin_;
};

template <class MemberOf>
HWY_INLINE void report(Verdicts verdicts, const MemberOf& member_of, Visit visit) {
  for (; verdicts.perhaps != 0; verdicts.perhaps &= verdicts.perhaps - 1) {
    const auto lane = static_cast<std::size_t>(std::countr_zero(verdicts.perhaps));
    visit(member_of(lane), (verdicts.surely >> lane & 1U) != 0);
  }
}

void scan_population(const Level& level, const Judge& judge, Visit visit) {
  for (const BoundsBlock& block : level.population.blocks()) {
    for (std::size_t first = 0; first < block_size; first += lanes) {
      const auto load = [&](const auto& axes) HWY_ATTR {
        return Vectors{hn::Load(floats, &axes[0][first]), hn::Load(floats, &axes[1][first]),
                       hn::Load(floats, &axes[2][first])};
      };
      report(
          judge(load(block.low), load(block.high)),
          [&](std::size_t lane) { return Member{block.member_bits[first + lane]}; }, visit);
    }
  }
}

/// A body is reported from its lowest cell within `range`.
void scan_cell(const Level& level, const glm::ivec3& cell, const Range& range, const Judge& judge, Visit visit) {
  std::uint32_t earlier_cells = 0;
  for (int axis = 0; axis < 3; ++axis) earlier_cells |= cell[axis] > range.low[axis] ? 1U << flag_shift(axis) : 0;
  const float size = level.grid.cell_size();
  const auto [begin, count] = level.table.bucket(key_of(cell));
  for (std::size_t first = begin; first < begin + count; first += lanes) {
    const Occupant* const occupants = level.table.occupants() + first;
    Words before;
    Words after;
    Words keys;
    Words members;
    hn::LoadInterleaved2(words, reinterpret_cast<const std::uint32_t*>(level.table.footprints() + first), before,
                         after);
    hn::LoadInterleaved2(words, reinterpret_cast<const std::uint32_t*>(occupants), keys, members);

    Vectors low;
    Vectors high;
    for (int axis = 0; axis < 3; ++axis) {
      // A footprint that reaches a side of its cell may go on through the next.
      const auto metres = [&](Words half) HWY_ATTR {
        const auto slices = hn::BitCast(ints, hn::ShiftRightSame(half, byte_shift(axis)) & hn::Set(words, last_slice));
        return hn::ConvertTo(floats,
                             hn::IfThenElse(slices == hn::Zero(ints), hn::Set(ints, -slices_per_cell), slices)) *
               hn::Set(floats, size / slices_per_cell);
      };
      low[axis] = hn::Set(floats, static_cast<float>(cell[axis]) * size) + metres(before);
      high[axis] = hn::Set(floats, static_cast<float>(cell[axis] + 1) * size) - metres(after);
    }
    Verdicts verdicts = judge(low, high);
    verdicts.perhaps &= bits_of(words, hn::And(hn::And(keys == hn::Set(words, key_of(cell)),
                                                       (before & hn::Set(words, earlier_cells)) == hn::Zero(words)),
                                               hn::FirstN(words, std::min(lanes, begin + count - first))));
    report(verdicts, [&](std::size_t lane) { return occupants[lane].member; }, visit);
  }
}

/// Of a row of cells along x from `first` on, a bit for each that may report a body.
HWY_INLINE std::uint64_t promising_cells(const Level& level, const glm::ivec3& first, const Range& range,
                                         const Judge& judge) {
  const Floats size = hn::Set(floats, level.grid.cell_size());
  Vectors low;
  Vectors high;
  for (int axis = 0; axis < 3; ++axis) {
    const auto cells = axis == 0 ? hn::Iota(ints, first.x) : hn::Set(ints, first[axis]);
    const auto is_lowest = cells == hn::Set(ints, range.low[axis]);
    low[axis] = hn::ConvertTo(floats, hn::IfThenElse(is_lowest, cells - hn::Set(ints, 1), cells)) * size;
    high[axis] = hn::ConvertTo(floats, cells + hn::Set(ints, 2)) * size;
  }
  return judge(low, high).perhaps & bits_of(ints, hn::Iota(ints, first.x) < hn::Set(ints, range.high.x + 1));
}

HWY_FLATTEN void find_occupants_in_view(const Level& level, const FrustumTest& view, Visit visit) {
  if (!overlap(view.bounds(), level.summary.extent)) return;
  const Range range = cells_of(level.grid.slices_of(intersection(view.bounds(), level.summary.extent)));
  // The outermost cells reach to infinity, so a footprint there says nothing about metres.
  const bool outermost =
      largest(glm::max(glm::vec3(-range.low), glm::vec3(range.high))) + 2 >= outermost_slice / slices_per_cell;
  const Judge judge(level, view);
  if (outermost || !worth_looking_up(level, range)) return scan_population(level, judge, visit);

  // In a large world every cell is a few cache misses, so cells are fetched in batches.
  std::array<glm::ivec3, 48> batch{};
  std::size_t waiting = 0;
  const auto scan_batch = [&]() HWY_ATTR {
    const std::span cells = std::span(batch).first(std::exchange(waiting, 0));
    for (const glm::ivec3& cell : cells) {
      const auto [begin, count] = level.table.bucket(key_of(cell));
      for (std::size_t entry = begin; entry < begin + count; entry += 8) {
        hwy::Prefetch(level.table.footprints() + entry);
        hwy::Prefetch(level.table.occupants() + entry);
      }
    }
    for (const glm::ivec3& cell : cells) scan_cell(level, cell, range, judge, visit);
  };
  for_each_cell({range.low, {range.low.x, range.high.y, range.high.z}}, [&](glm::ivec3 first) HWY_ATTR {
    for (; first.x <= range.high.x; first.x += static_cast<int>(lanes)) {
      for (auto bits = promising_cells(level, first, range, judge); bits != 0; bits &= bits - 1) {
        const glm::ivec3& cell = batch[waiting++] = first + glm::ivec3(std::countr_zero(bits), 0, 0);
        hwy::Prefetch(&level.table.bucket(key_of(cell)));
        if (waiting == batch.size()) scan_batch();
      }
    }
  });
  scan_batch();
}

}  // namespace
}  // namespace myriad::collision::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace myriad::collision {

HWY_EXPORT(find_occupants_in_view);

void find_occupants_in_view(const Level& level, const FrustumTest& view, std::function_ref<void(Member, bool)> visit) {
  HWY_DYNAMIC_DISPATCH(find_occupants_in_view)(level, view, visit);
}

}  // namespace myriad::collision
#endif
