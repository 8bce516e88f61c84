#include "engine/collision/census.hpp"

#include <algorithm>

namespace myriad::collision {
namespace {

template <class Visit>
void for_each_occupant(const Level& level, const glm::ivec3& cell, const Visit& visit) {
  const auto [begin, size] = level.table.bucket(key_of(cell));
  for (const Occupant& occupant : std::span(level.table.occupants() + begin, size)) {
    if (occupant.cell == key_of(cell)) visit(occupant.member.body());
  }
}

template <class Visit>
void for_each_cell_of(const Space& space, BodyId mover, const Visit& visit) {
  const Bounds bounds = bounds_of(space.body(mover));
  for (const Level& level : space.hash().levels()) {
    if (const Range cells = cells_of(level.grid.slices_of(bounds)); fits(cells)) {
      return for_each_cell(cells, [&](const glm::ivec3& cell) { visit(level, cell); });
    }
  }
}

}  // namespace

std::vector<Cell> occupied_cells(const Space& space) {
  std::vector<Cell> cells;
  for (const Level& level : space.hash().levels()) {
    // Where each bucket's cells are in `cells`. Keys hold only part of a cell's coordinates, so the bodies are asked.
    std::vector<std::vector<std::size_t>> by_bucket(level.table.buckets().size());
    const int bucket_bits = std::countr_zero(by_bucket.size());
    level.population.for_each([&](std::size_t, Member, const Bounds& bounds) {
      for_each_cell(cells_of(level.grid.slices_of(bounds)), [&](const glm::ivec3& key) {
        std::vector<std::size_t>& known = by_bucket[bucket_of(key_of(key), bucket_bits)];
        const auto found = std::ranges::find_if(known, [&](std::size_t index) { return cells[index].key == key; });
        if (found != known.end()) {
          ++cells[*found].occupants;
        } else {
          known.push_back(cells.size());
          cells.push_back({key, level.grid.cell_size(), 1});
        }
      });
    });
  }
  return cells;
}

std::vector<Cell> cells_of(const Space& space, BodyId mover) {
  std::vector<Cell> cells;
  for_each_cell_of(space, mover, [&](const Level& level, const glm::ivec3& key) {
    cells.push_back({key, level.grid.cell_size(), 0});
    for_each_occupant(level, key, [&](BodyId) { ++cells.back().occupants; });
  });
  return cells;
}

std::vector<BodyId> cellmates_of(const Space& space, BodyId mover) {
  std::vector<BodyId> mates;
  for_each_cell_of(space, mover, [&](const Level& level, const glm::ivec3& key) {
    for_each_occupant(level, key, [&](BodyId body) {
      if (body != mover) mates.push_back(body);
    });
  });
  std::ranges::sort(mates);
  mates.erase(std::unique(mates.begin(), mates.end()), mates.end());
  return mates;
}

}  // namespace myriad::collision
