// The queries that follow a segment through the cells.
#include <algorithm>
#include <cassert>
#include <tuple>

#include "engine/collision/hash/searched_level.hpp"
#include "engine/collision/narrow/interval.hpp"

namespace myriad::collision {
namespace {

constexpr std::size_t sweeps_per_task = 256;
// A box that grows by 1 on every face reaches this much farther at its corners.
constexpr float corner_reach = 1.7321F;
// In cells. A longer stretch has wider bounds and more bodies to test; a shorter one looks in the same cells again.
constexpr float stretch_length = 0.6F;
// Looking at one more stretch costs about as much as testing this many bodies.
constexpr float bodies_per_stretch = 4;

/// What is to be added to the bounds of any part of the segment.
float padding_of(const Segment& segment) {
  require_sound(segment.from, segment.radius);
  require_sound(segment.to, farthest_reach - segment.radius);
  return segment.radius * corner_reach + largest(magnitudes(segment.from) + magnitudes(segment.to)) * rounding_margin;
}

Bounds bounds_between(const glm::vec3& a, const glm::vec3& b, float padding) {
  return {glm::min(a, b) - padding, glm::max(a, b) + padding};
}

/// Cuts the part of a segment that crosses a level into stretches shorter than its cells, to be looked at in order.
class Walk {
 public:
  Walk() = default;
  Walk(const Level& level, const Segment& segment, float padding) : left_(1), start_(0), stride_(1) {
    const float stretches =
        largest(magnitudes(segment.to - segment.from)) / std::max(stretch_length * level.grid.cell_size(), 2 * padding);
    if (stretches <= 1) return;
    const Bounds& extent = level.summary.extent;
    Interval<float> inside;
    if (!inside.clip(segment.from, segment.to, extent.low - padding, extent.high + padding)) {
      left_ = 0;
      return;
    }
    start_ = std::max(inside.enter, 0.F);
    const float share = inside.leave - start_;
    const bool worth_walking = stretches * share * bodies_per_stretch < static_cast<float>(level.population.size());
    left_ = worth_walking ? static_cast<int>(stretches * share) + 1 : 1;
    stride_ = share / static_cast<float>(left_);
  }

  /// Nothing beyond the first hit so far can matter.
  bool goes_on(const Hit& first) const { return left_ > 0 && time_of(taken_) <= first.time; }

  Bounds take_stretch(const Segment& segment, float padding) {
    const glm::vec3 path = segment.to - segment.from;
    --left_;
    ++taken_;
    return bounds_between(segment.from + path * time_of(taken_ - 1), segment.from + path * time_of(taken_), padding);
  }

 private:
  float time_of(int stretch) const { return start_ + stride_ * static_cast<float>(stretch); }

  int left_ = 0;
  int taken_ = 0;
  float start_ = 0;
  float stride_ = 0;
};

/// The bounds of at most one stretch of each segment in a task.
class Stretches {
 public:
  void add(std::uint32_t segment, const Bounds& bounds) {
    blocks_[size_ / block_size].set(size_ % block_size, {segment}, bounds);
    ++size_;
  }

  std::span<const BoundsBlock> blocks() {
    vacate_rest_of_block(blocks_.data(), size_);
    return std::span(blocks_).first(chunk_count(size_, block_size));
  }

 private:
  std::array<BoundsBlock, sweeps_per_task / block_size> blocks_;
  std::size_t size_ = 0;
};

/// Whether the segment's line passes outside a sphere round the body, which settles most candidates.
inline bool passes_wide_of(const Segment& segment, const Body& body, Motion motion) {
  const glm::vec3 end = segment.to - body.position;
  const glm::vec3 path = segment.to - segment.from - (motion == Motion::relative ? body.motion : glm::vec3(0));
  const float radius_squared = length_squared(body.half_extents + segment.radius);
  const float rounding = 10 * rounding_margin * (length_squared(end) + length_squared(path) + radius_squared);
  return length_squared(glm::cross(end, path)) > (radius_squared + rounding) * length_squared(path);
}

void try_body(const Segment& segment, Motion motion, BodyId id, const Body& body, Hit& first) {
  if (passes_wide_of(segment, body, motion)) return;
  const Hit hit = intersect(segment, body, motion, id);
  if (std::tie(hit.time, hit.body) < std::tie(first.time, first.body)) first = hit;
}

}  // namespace

Hit Queries::first_hit(const Segment& segment, Motion motion) const {
  const float padding = padding_of(segment);
  Hit first;
  for_each_level(segment.filter.layers, [&](const SearchedLevel& searched) {
    for (Walk walk(searched.level, segment, padding); walk.goes_on(first);) {
      searched.find(walk.take_stretch(segment, padding), segment.filter,
                    [&](BodyId id, const Body& body) { try_body(segment, motion, id, body, first); });
    }
  });
  return first;
}

void Queries::sweep(std::span<const Segment> segments, std::span<Hit> hits) const {
  assert(segments.size() == hits.size());
  parallel_chunks(segments.size(), sweeps_per_task, [&](Chunk chunk) {
    sweep_together(segments.subspan(chunk.begin, chunk.end - chunk.begin), hits.subspan(chunk.begin));
  });
}

/// In each level the segments walk in step, so that their stretches go through the kernels together.
void Queries::sweep_together(std::span<const Segment> segments, std::span<Hit> hits) const {
  std::array<float, sweeps_per_task> paddings{};
  [[indeterminate]] Stretches whole_segments;
  float longest = 0;
  Layers layers = 0;
  for (std::uint32_t index = 0; index < segments.size(); ++index) {
    const Segment& segment = segments[index];
    paddings[index] = padding_of(segment);
    whole_segments.add(index, bounds_between(segment.from, segment.to, paddings[index]));
    longest = std::max(longest, largest(magnitudes(segment.to - segment.from)));
    layers |= segment.filter.layers;
    hits[index] = {};
  }

  for_each_level(layers, [&](const SearchedLevel& searched) {
    const auto meet = [&](Member stretch, Member occupant) {
      const Segment& segment = segments[stretch.body()];
      searched.offer(occupant, segment.filter, [&](BodyId id, const Body& body) {
        try_body(segment, Motion::relative, id, body, hits[stretch.body()]);
      });
    };
    if (longest <= stretch_length * searched.level.grid.cell_size()) {
      find_occupants_of_each(searched.level, whole_segments.blocks(), meet);
      return;
    }
    std::array<Walk, sweeps_per_task> walks;
    for (std::size_t index = 0; index < segments.size(); ++index)
      walks[index] = Walk(searched.level, segments[index], paddings[index]);
    for (;;) {
      [[indeterminate]] Stretches next;
      for (std::uint32_t index = 0; index < segments.size(); ++index) {
        if (walks[index].goes_on(hits[index]))
          next.add(index, walks[index].take_stretch(segments[index], paddings[index]));
      }
      if (next.blocks().empty()) return;
      find_occupants_of_each(searched.level, next.blocks(), meet);
    }
  });
}

}  // namespace myriad::collision
