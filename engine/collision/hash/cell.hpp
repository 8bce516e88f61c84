// Cells, their keys, and what a cell records of each occupant.
#pragma once

#include <bit>

#include <cstdint>

#include "engine/collision/bounds.hpp"
#include "engine/collision/hash/member.hpp"

namespace myriad::collision {

/// Each side of a cell is cut into 128 slices, and bounds are known to the slice.
inline constexpr int slice_bits = 7;
inline constexpr int slices_per_cell = 1 << slice_bits;
inline constexpr int last_slice = slices_per_cell - 1;
/// Slices beyond this are counted as this one, which keeps tiny cells far from the origin within an int.
inline constexpr float outermost_slice = 0x1p29F;

/// From `low` to `high`, both included.
struct Range {
  glm::ivec3 low;
  glm::ivec3 high;
};

inline Range cells_of(const Range& slices) { return {slices.low >> slice_bits, slices.high >> slice_bits}; }

template <class Visit>
void for_each_cell(const Range& cells, const Visit& visit) {
  for (int z = cells.low.z; z <= cells.high.z; ++z) {
    for (int y = cells.low.y; y <= cells.high.y; ++y) {
      for (int x = cells.low.x; x <= cells.high.x; ++x) visit(glm::ivec3(x, y, z));
    }
  }
}

/// Cubic cells of one size that fill all of space, with a corner at the origin.
class Grid {
 public:
  Grid() = default;
  explicit Grid(float cell_size) : cell_size_(cell_size), slices_per_metre_(slices_per_cell / cell_size) {}

  float cell_size() const { return cell_size_; }
  float slices_per_metre() const { return slices_per_metre_; }

  int slice_of(float coordinate) const {
    const float slices = glm::clamp(coordinate * slices_per_metre_, -outermost_slice, outermost_slice);
    // std::floor would be a call into libm on the baseline instruction set.
    const int truncated = static_cast<int>(slices);
    return truncated - static_cast<int>(slices < static_cast<float>(truncated));
  }
  glm::ivec3 slice_of(const glm::vec3& point) const {
    return {slice_of(point.x), slice_of(point.y), slice_of(point.z)};
  }
  Range slices_of(const Bounds& bounds) const { return {slice_of(bounds.low), slice_of(bounds.high)}; }

 private:
  float cell_size_ = slices_per_cell;
  float slices_per_metre_ = 1;
};

/// A cell's ivec3 in 32 bits. Cells that share a key are at least `key_period` cells apart on some axis, so no body is
/// in both, no two of their occupants touch, and a shorter walk never meets both.
using CellKey = std::uint32_t;
inline constexpr int key_period = 1024;
inline constexpr std::array<int, 3> key_shift{0, 10, 21};

constexpr CellKey key_of(const glm::ivec3& cell) {
  return (static_cast<CellKey>(cell.x) << key_shift[0]) + (static_cast<CellKey>(cell.y) << key_shift[1]) +
         (static_cast<CellKey>(cell.z) << key_shift[2]);
}

/// Fibonacci hashing, into a table of 2^bits buckets. A larger table splits each bucket of a smaller one.
constexpr std::uint32_t bucket_of(CellKey key, int bits) {
  return static_cast<std::uint32_t>(((key * 0x9e3779b97f4a7c15U) >> 32U) >> (32 - bits));
}

/// The part of a body's bounds that lies in one cell, in a word that lets one addition compare two of them.
///
///     byte   0  1  2        3          4  5  6         7
///            x  y  z        flags      x  y  z         flags
///            slices before             slices after
///
/// Two footprints miss each other on an axis when the slices before one and after the other add up to a whole cell,
/// which carries into the top bit of that byte. The flags (bits 0, 2 and 4) mark the axes on which the body began in
/// an earlier cell. If both did, those bits carry too: the pair also shares that earlier cell, and belongs to it.
using Footprint = std::uint64_t;
inline constexpr Footprint footprint_carries = 0x2a80'8080'2a80'8080;

constexpr int byte_shift(int axis) { return 8 * axis; }
constexpr int flag_shift(int axis) { return 24 + 2 * axis; }

/// Two footprints overlap, and their cell owns the pair, if `(mirrored(a) + b) & footprint_carries` is 0.
constexpr Footprint mirrored(Footprint footprint) { return std::rotl(footprint, 32); }

inline Footprint footprint_of(const Range& slices, const glm::ivec3& cell) {
  const auto on_axis = [](int axis, int before, int after) {
    const Footprint flag = Footprint{before < 0} << flag_shift(axis);
    const auto half = [&](int count) { return static_cast<Footprint>(glm::max(count, 0)) << byte_shift(axis) | flag; };
    return half(before) | half(after) << 32U;
  };
  const glm::ivec3 before = slices.low - cell * slices_per_cell;
  const glm::ivec3 after = cell * slices_per_cell + last_slice - slices.high;
  return on_axis(0, before.x, after.x) | on_axis(1, before.y, after.y) | on_axis(2, before.z, after.z);
}

struct Occupant {
  CellKey cell;
  Member member;

  bool operator==(const Occupant&) const = default;
};

/// One body in one cell.
struct Entry {
  Footprint footprint;
  Occupant occupant;
};

}  // namespace myriad::collision
