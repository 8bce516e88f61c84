// The four stages of a step: corners, cells, occupants, SAT. Each is one Highway kernel, compiled for every instruction
// set and chosen at run time. They use no fused multiply-add, so every vector width gives the same bits.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "engine/collision/frustum.hpp"
#include "engine/collision/hash/level.hpp"

namespace myriad::collision {

// 1. Corners

struct Projection {
  /// False if fault_of() would refuse any of the bodies.
  bool sound;
  Traits traits;
};

/// Projects each box's eight corners, all along its motion, onto the world's axes. Fills whole blocks.
Projection project_corners(std::span<const Body> bodies, BodyId first_id, BoundsBlock* blocks);

// 2. Cells

inline constexpr std::size_t bodies_per_batch = 1024;

/// Makes an entry for every cell in the range between each body's corners, for up to `bodies_per_batch` bodies.
/// Those that span more than two cells on an axis are listed by slot in `oversized` instead.
Summary enter_cells(std::span<const BoundsBlock> blocks, const Grid& grid, int shard_bits, EntryBatch& batch,
                    std::vector<std::uint32_t>& oversized);

/// How many pairs of the points are within `reach` on every axis. A block of NaN must follow the last point.
std::size_t count_close_pairs(const std::array<const float*, 3>& points, std::size_t count, float reach);

// 3. Occupants

/// Pairs on their way to SAT, as indices into two arrays of bodies.
struct Candidates {
  /// Whoever fills the list empties it once it is this long. A kernel may add a tile's worth before it looks.
  static constexpr std::size_t full = 256;
  static constexpr std::size_t capacity = full + 64 + block_size;

  alignas(64) std::array<BodyId, capacity> a;
  alignas(64) std::array<BodyId, capacity> b;
  std::size_t size = 0;
};

/// Adds each pair of cellmates whose footprints overlap, from the one cell that owns the pair, and calls `when_full`
/// to have the list emptied. Returns how many pairs it compared.
std::size_t pair_occupants(const CellTable& table, std::span<const CellTable::Bucket> buckets, Candidates& candidates,
                           std::function_ref<void()> when_full);

/// Calls `visit` once with each of the level's bodies whose bounds overlap `bounds`, and with a few that are within a
/// slice of it.  Returns how many it compared.
std::size_t find_occupants(const Level& level, const Bounds& bounds, std::function_ref<void(Member)> visit);

/// The same for up to `bodies_per_batch` visitors at once, at a fraction of the cost.
std::size_t find_occupants_of_each(const Level& level, std::span<const BoundsBlock> visitors,
                                   std::function_ref<void(Member visitor, Member occupant)> meet);

/// Calls `visit` once with each of the level's bodies that the view may see, and says if its bounds settle that it
/// does.
void find_occupants_in_view(const Level& level, const FrustumTest& view,
                            std::function_ref<void(Member, bool surely)> visit);

// 4. SAT

/// Keeps the candidates whose boxes none of the 15 axes parts. With `moving`, an axis must part them all along their
/// motions, and a kept pair may still be a near miss.
void keep_overlapping(Candidates& candidates, const Body* bodies_a, const Body* bodies_b, bool moving);

}  // namespace myriad::collision
