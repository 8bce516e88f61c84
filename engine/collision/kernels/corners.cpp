// Stage 1. The lowest and highest of a box's eight corners on an axis are its centre less and plus its projected
// extent.
#include <algorithm>

#include "engine/collision/kernels/kernels.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/collision/kernels/corners.cpp"
#include <hwy/foreach_target.h>

#include "engine/collision/kernels/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace myriad::collision::HWY_NAMESPACE {
namespace {

// More than the rounding of this kernel and of SAT, so that whatever SAT would accept has overlapping bounds.
constexpr float rounding_margin = 1e-5F;

HWY_INLINE auto is_between(Floats value, float low, float high) {
  return hn::And(value >= hn::Set(floats, low), value <= hn::Set(floats, high));
}

/// What is learnt of the bodies on the way.
struct Findings {
  hn::Mask<FloatTag> sound;
  Floats longest_motion;
  Words layers;
};

HWY_INLINE void project(const BodyLanes& body, BodyId first_id, BoundsBlock& block, std::size_t lane, Findings& found) {
  const Floats zero = hn::Zero(floats);
  const Vectors position = body.position();
  const Vectors half_extents = body.half_extents();
  const Vectors motion = body.motion();
  const Quaternions orientation = body.orientation();
  const Matrices axes = rotation(orientation);
  const Floats travel = hn::Abs(motion[0]) + hn::Abs(motion[1]) + hn::Abs(motion[2]);
  const Floats margin =
      (half_extents[0] + half_extents[1] + half_extents[2] + travel) * hn::Set(floats, rounding_margin);
  found.longest_motion = hn::Max(found.longest_motion, travel);
  found.sound = hn::And(found.sound, is_between(norm(orientation), min_orientation_norm, 1 / min_orientation_norm));

  found.layers |= body.layers();
  const Words digest = hn::ShiftLeft<Member::digest_shift>(body.layers() | hn::ShiftRight<8>(body.layers()));
  hn::Store((hn::Iota(words, 0) + hn::Set(words, first_id)) | digest, words, &block.member_bits[lane]);
  HWY_UNROLL(3)
  for (std::size_t axis = 0; axis < 3; ++axis) {
    const Floats extent = dot(absolute(row(axes, axis)), half_extents) + margin;
    hn::Store(position[axis] - (extent + hn::Max(motion[axis], zero)), floats, &block.low[axis][lane]);
    hn::Store(position[axis] + (extent - hn::Min(motion[axis], zero)), floats, &block.high[axis][lane]);
    found.sound = hn::And(found.sound, hn::Abs(position[axis]) <= hn::Set(floats, max_coordinate));
    found.sound = hn::And(found.sound, hn::Abs(motion[axis]) <= hn::Set(floats, max_coordinate));
    found.sound = hn::And(found.sound, is_between(half_extents[axis], 0, max_coordinate));
  }
}

HWY_FLATTEN Projection project_corners(std::span<const Body> bodies, BodyId first_id, BoundsBlock* blocks) {
  Findings found{hn::FirstN(floats, lanes), hn::Zero(floats), hn::Zero(words)};
  std::size_t first = 0;
  const auto project_next = [&](const auto& body_of) HWY_ATTR {
    project(BodyLanes(body_of), first_id + static_cast<BodyId>(first), blocks[first / block_size], first % block_size,
            found);
  };
  for (; first + lanes <= bodies.size(); first += lanes) {
    project_next([next = &bodies[first]](std::size_t lane) -> const Body& { return next[lane]; });
  }
  if (first < bodies.size()) {
    project_next([&](std::size_t lane) -> const Body& { return bodies[std::min(first + lane, bodies.size() - 1)]; });
  }
  vacate_rest_of_block(blocks, bodies.size());
  return {.sound = hn::AllTrue(floats, found.sound),
          .traits = {.moving = !hn::AllTrue(floats, found.longest_motion == hn::Zero(floats)),
                     .layers = static_cast<Layers>(or_of_lanes(found.layers))}};
}

}  // namespace
}  // namespace myriad::collision::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace myriad::collision {

HWY_EXPORT(project_corners);

Projection project_corners(std::span<const Body> bodies, BodyId first_id, BoundsBlock* blocks) {
  return HWY_DYNAMIC_DISPATCH(project_corners)(bodies, first_id, blocks);
}

}  // namespace myriad::collision
#endif
