// The three designs that one would write first.
#include <algorithm>
#include <cmath>
#include <unordered_map>
#include <utility>

#include "engine/collision/hash/cell.hpp"
#include "tools/bench/contender.hpp"

namespace myriad::bench {
namespace {

using collision::Bounds;
using collision::no_body;
using collision::Range;

class BruteForce final : public Peer {
 public:
  using Peer::Peer;

 private:
  void offer_pairs() override {
    for (const BodyId a : movers_) {
      for (BodyId b = 0; b < a; ++b) offer(a, b);
    }
    for (BodyId a = 0; a < boxes_.size(); ++a) {
      for (std::size_t index = 0; !moves(a) && index < movers_.size() && movers_[index] < a; ++index)
        offer(a, movers_[index]);
    }
  }
};

/// A grid in which a mover is entered again only when its range of cells changes.
template <class Cells>
class IncrementalGrid final : public Peer {
 public:
  explicit IncrementalGrid(const collide::Scene& scene) : Peer(scene), cells_(boxes_), last_visit_(scene.size()) {
    for (BodyId id = 0; id < boxes_.size(); ++id) {
      ranges_.push_back(cells_.range_of(boxes_[id].bounds));
      for_each_cell(ranges_[id], [&](const glm::ivec3& cell) { cells_.add(cell, id); });
    }
  }

 private:
  void offer_pairs() override {
    for (const BodyId id : movers_) {
      const Range range = cells_.range_of(boxes_[id].bounds);
      if (range.low == ranges_[id].low && range.high == ranges_[id].high) continue;
      for_each_cell(ranges_[id], [&](const glm::ivec3& cell) { cells_.remove(cell, id); });
      for_each_cell(ranges_[id] = range, [&](const glm::ivec3& cell) { cells_.add(cell, id); });
    }
    for (const BodyId a : movers_) {
      ++visit_;
      for_each_cell(ranges_[a], [&](const glm::ivec3& cell) {
        cells_.for_each(cell, [&](BodyId b) {
          if ((b > a || !moves(b)) && std::exchange(last_visit_[b], visit_) != visit_) offer(a, b);
        });
      });
    }
  }

  Cells cells_;
  std::vector<Range> ranges_;
  std::vector<std::size_t> last_visit_;
  std::size_t visit_ = 0;
};

/// Four times the usual width of a body, yet not so small that the largest has millions of cells.
float cell_size_of(std::span<const PlainBox> boxes) {
  std::vector<float> widths(boxes.size());
  std::ranges::transform(boxes, widths.begin(), [](const PlainBox& box) { return width_of(box.bounds); });
  if (widths.empty()) return 1;
  std::ranges::sort(widths);
  return std::max(4 * widths[widths.size() / 2], widths.back() / 16);
}

class HashedCells {
 public:
  explicit HashedCells(std::span<const PlainBox> boxes) : grid_(cell_size_of(boxes)) {}

  Range range_of(const Bounds& bounds) const { return cells_of(grid_.slices_of(bounds)); }
  void add(const glm::ivec3& cell, BodyId id) { cells_[cell].push_back(id); }
  void remove(const glm::ivec3& cell, BodyId id) {
    const auto found = cells_.find(cell);
    std::erase(found->second, id);
    if (found->second.empty()) cells_.erase(found);
  }
  void for_each(const glm::ivec3& cell, const auto& visit) const { std::ranges::for_each(cells_.at(cell), visit); }

 private:
  struct Hash {
    std::size_t operator()(const glm::ivec3& cell) const { return collision::bucket_of(collision::key_of(cell), 32); }
  };

  collision::Grid grid_;
  std::unordered_map<glm::ivec3, std::vector<BodyId>, Hash> cells_;
};

/// An array of list heads over the scene's bounds. What leaves them is kept in the outermost cells.
class LinkedCells {
 public:
  explicit LinkedCells(std::span<const PlainBox> boxes) {
    constexpr float most_cells_a_box = 64;
    if (boxes.empty()) return;
    for (const PlainBox& box : boxes) extent_ = merged(extent_, box.bounds);
    const auto counts_at = [&](float size) { return glm::floor((extent_.high - extent_.low) / size) + 1.F; };
    const auto product = [](const glm::vec3& v) { return v.x * v.y * v.z; };
    float size = cell_size_of(boxes);
    while (product(counts_at(size)) > most_cells_a_box * static_cast<float>(boxes.size())) size *= 1.1F;
    cells_per_metre_ = 1 / size;
    counts_ = counts_at(size);
    heads_.resize(static_cast<std::size_t>(product(counts_)), no_body);
  }

  Range range_of(const Bounds& bounds) const {
    const auto cell_of = [&](const glm::vec3& point) {
      return glm::clamp(glm::ivec3((point - extent_.low) * cells_per_metre_), glm::ivec3(0), counts_ - 1);
    };
    return {cell_of(bounds.low), cell_of(bounds.high)};
  }

  void add(const glm::ivec3& cell, BodyId id) {
    if (free_ == no_body) {
      free_ = static_cast<std::uint32_t>(links_.size());
      links_.push_back({no_body, no_body});
    }
    const std::uint32_t link = std::exchange(free_, links_[free_].next);
    links_[link] = {id, std::exchange(heads_[index_of(cell)], link)};
  }

  void remove(const glm::ivec3& cell, BodyId id) {
    std::uint32_t* to_link = &heads_[index_of(cell)];
    while (links_[*to_link].body != id) to_link = &links_[*to_link].next;
    const std::uint32_t link = std::exchange(*to_link, links_[*to_link].next);
    links_[link].next = std::exchange(free_, link);
  }

  void for_each(const glm::ivec3& cell, const auto& visit) const {
    for (std::uint32_t link = heads_[index_of(cell)]; link != no_body; link = links_[link].next)
      visit(links_[link].body);
  }

 private:
  struct Link {
    BodyId body;
    std::uint32_t next;
  };

  int index_of(const glm::ivec3& cell) const { return cell.x + counts_.x * (cell.y + counts_.y * cell.z); }

  Bounds extent_;
  float cells_per_metre_ = 0;
  glm::ivec3 counts_{0};
  std::vector<std::uint32_t> heads_;
  std::vector<Link> links_;
  std::uint32_t free_ = no_body;
};

}  // namespace

std::unique_ptr<Contender> make_brute_force(const collide::Scene& scene) { return std::make_unique<BruteForce>(scene); }

std::unique_ptr<Contender> make_textbook_hash(const collide::Scene& scene) {
  return std::make_unique<IncrementalGrid<HashedCells>>(scene);
}

std::unique_ptr<Contender> make_linked_grid(const collide::Scene& scene) {
  return std::make_unique<IncrementalGrid<LinkedCells>>(scene);
}

}  // namespace myriad::bench
