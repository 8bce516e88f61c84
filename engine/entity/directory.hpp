#pragma once

#include <cassert>
#include <cstdint>
#include <optional>
#include <span>
#include <tuple>
#include <vector>

#include "engine/core/error.hpp"
#include "engine/entity/handle.hpp"

namespace myriad::entity {

/// A place in a table. Rows have no gaps, so removing one moves another: keep handles, not rows.
using Row = std::uint32_t;

/// Turns handles into rows and back, in constant time.
template <class Tag>
class Directory {
 public:
  using Id = Handle<Tag>;

  Row size() const { return static_cast<Row>(ids_.size()); }
  std::span<const Id> ids() const { return ids_; }

  std::optional<Row> find(Id id) const {
    if (id.slot() >= rows_.size()) return std::nullopt;
    const Row row = rows_[id.slot()];
    return row < size() && ids_[row] == id ? std::optional(row) : std::nullopt;
  }

  /// Names a new last row. Throws an Error if every slot is taken.
  Id add() {
    if (free_.empty()) open_slot();
    const Id id = free_.back();
    free_.pop_back();
    rows_[id.slot()] = size();
    ids_.push_back(id);
    return id;
  }

  /// The last row takes the place of `row`.
  void remove(Row row) {
    assert(row < size());
    const Id id = ids_[row];
    ids_[row] = ids_.back();
    rows_[ids_[row].slot()] = row;
    ids_.pop_back();
    // A slot that has run out of generations is retired, rather than let an old handle come back to life.
    if (id.generation() < last_generation) free_.push_back({id.bits + max_slots});
  }

  /// All state, for hashing.
  auto fields(this const auto& self) {
    const auto& [... members] = self;
    return std::tie(members...);
  }

 private:
  void open_slot() {
    if (rows_.size() == max_slots) throw Error("a table cannot hold more than {} entities", max_slots);
    free_.push_back({static_cast<std::uint32_t>(rows_.size()) + max_slots});
    rows_.emplace_back();
  }

  /// By row.
  std::vector<Id> ids_;
  /// By slot. Stale for a free slot.
  std::vector<Row> rows_;
  /// The next handle of each free slot.
  std::vector<Id> free_;
};

}  // namespace myriad::entity
