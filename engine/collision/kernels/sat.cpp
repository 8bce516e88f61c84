// Stage 4. The separating axis test, a pair of boxes to a lane, in the frame of box a.
#include <algorithm>

#include "engine/collision/kernels/kernels.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/collision/kernels/sat.cpp"
#include <hwy/foreach_target.h>

#include "engine/collision/kernels/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace myriad::collision::HWY_NAMESPACE {
namespace {

/// The turn from a's frame to b's. Terms that cancel are paired, so that equal orientations give no turn at all.
HWY_INLINE Quaternions relative(const Quaternions& a, const Quaternions& b) {
  return {a.w * b.w + a.x * b.x + a.y * b.y + a.z * b.z, (a.w * b.x - a.x * b.w) + (a.z * b.y - a.y * b.z),
          (a.w * b.y - a.y * b.w) + (a.x * b.z - a.z * b.x), (a.w * b.z - a.z * b.w) + (a.y * b.x - a.x * b.y)};
}

HWY_INLINE Vectors in_frame(const Matrices& axes, const Vectors& v) {
  return {dot(axes[0], v), dot(axes[1], v), dot(axes[2], v)};
}

/// The widest gap between the boxes over the 15 axes, in no particular unit. Positive if they are apart.
template <bool Moving>
HWY_INLINE Floats widest_gap(const BodyLanes& a, const BodyLanes& b) {
  const Quaternions orientation = a.orientation();
  const Matrices frame = rotation(orientation);
  const Matrices axes_b = rotation(relative(orientation, b.orientation()));
  const Vectors half_a = a.half_extents();
  const Vectors half_b = b.half_extents();

  // A moving box is tested at the middle of its path, stretched by half the path each way.
  Vectors offset = in_frame(frame, minus(b.position(), a.position()));
  Vectors half_path = offset;
  if constexpr (Moving) {
    const Vectors path = in_frame(frame, minus(b.motion(), a.motion()));
    const Floats half = hn::Set(floats, 0.5F);
    half_path = {path[0] * half, path[1] * half, path[2] * half};
    offset = minus(offset, half_path);
  }

  Floats widest = hn::Zero(floats);
  const auto try_axis = [&](const auto& project, Floats reach_a, Floats reach_b) HWY_ATTR {
    Floats reach = reach_a + reach_b;
    if constexpr (Moving) reach += hn::Abs(project(half_path));
    widest = hn::Max(widest, hn::Abs(project(offset)) - reach);
  };

  HWY_UNROLL(3)
  for (std::size_t i = 0; i < 3; ++i) {
    try_axis([&](const Vectors& v) HWY_ATTR { return v[i]; }, half_a[i], dot(absolute(row(axes_b, i)), half_b));
    try_axis([&](const Vectors& v) HWY_ATTR { return dot(axes_b[i], v); }, dot(absolute(axes_b[i]), half_a), half_b[i]);
  }

  // Box b is projected onto each edge axis as it was computed, not by the identities of an exact rotation. So nearly
  // parallel edges still give a true axis, parallel ones give a gap of 0, and no epsilon is needed.
  HWY_UNROLL(3)
  for (std::size_t i = 0; i < 3; ++i) {
    const std::size_t u = (i + 1) % 3;
    const std::size_t w = (i + 2) % 3;
    HWY_UNROLL(3)
    for (std::size_t j = 0; j < 3; ++j) {
      const Vectors& edge = axes_b[j];
      const auto project = [&](const Vectors& v) HWY_ATTR { return v[w] * edge[u] - v[u] * edge[w]; };
      const auto reach_b = [&](std::size_t side) HWY_ATTR { return half_b[side] * hn::Abs(project(axes_b[side])); };
      try_axis(project, half_a[w] * hn::Abs(edge[u]) + half_a[u] * hn::Abs(edge[w]),
               reach_b((j + 1) % 3) + reach_b((j + 2) % 3));
    }
  }
  return widest;
}

template <bool Moving>
HWY_FLATTEN void keep_unparted(Candidates& candidates, const Body* bodies_a, const Body* bodies_b) {
  // Spare lanes get bodies that exist.
  hn::StoreU(hn::Zero(words), words, &candidates.a[candidates.size]);
  hn::StoreU(hn::Zero(words), words, &candidates.b[candidates.size]);
  std::size_t kept = 0;
  for (std::size_t first = 0; first < candidates.size; first += lanes) {
    const BodyId* const ids_a = &candidates.a[first];
    const BodyId* const ids_b = &candidates.b[first];
    const Floats gap =
        widest_gap<Moving>(BodyLanes([=](std::size_t lane) -> const Body& { return bodies_a[ids_a[lane]]; }),
                           BodyLanes([=](std::size_t lane) -> const Body& { return bodies_b[ids_b[lane]]; }));
    const auto overlapping = hn::And(hn::FirstN(words, std::min(lanes, candidates.size - first)),
                                     hn::RebindMask(words, gap <= hn::Zero(floats)));
    hn::StoreU(hn::Compress(hn::Load(words, ids_a), overlapping), words, &candidates.a[kept]);
    hn::StoreU(hn::Compress(hn::Load(words, ids_b), overlapping), words, &candidates.b[kept]);
    kept += hn::CountTrue(words, overlapping);
  }
  candidates.size = kept;
}

void keep_overlapping(Candidates& candidates, const Body* bodies_a, const Body* bodies_b, bool moving) {
  (moving ? keep_unparted<true> : keep_unparted<false>)(candidates, bodies_a, bodies_b);
}

}  // namespace
}  // namespace myriad::collision::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace myriad::collision {

HWY_EXPORT(keep_overlapping);

void keep_overlapping(Candidates& candidates, const Body* bodies_a, const Body* bodies_b, bool moving) {
  HWY_DYNAMIC_DISPATCH(keep_overlapping)(candidates, bodies_a, bodies_b, moving);
}

}  // namespace myriad::collision
#endif
