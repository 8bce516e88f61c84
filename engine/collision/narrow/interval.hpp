#pragma once

#include "engine/core/maths.hpp"

namespace myriad::collision {

/// The part of a straight path, from time 0 to 1, that lies behind every plane shown to it so far.
/// A segment against a hull's faces and a moving body against the separating planes are both this.
template <class Real>
struct Interval {
  using Vector = glm::vec<3, Real>;

  /// Negative while the path starts behind every plane.
  Real enter = -1;
  Real leave = 1;
  /// Of the plane that the path crosses at `enter`.
  Vector normal{0};

  /// Takes the path's heights above a plane at its two ends. False once nothing is left.
  bool clip(const Vector& plane_normal, Real start_height, Real end_height) {
    if (start_height > 0) {
      if (end_height > 0) return false;
      if (const Real time = start_height / (start_height - end_height); time > enter) {
        enter = time;
        normal = plane_normal;
      }
    } else if (end_height > 0) {
      leave = glm::min(leave, start_height / (start_height - end_height));
    }
    return enter <= leave;
  }

  /// Against the six faces of an axis-aligned box.
  bool clip(const Vector& from, const Vector& to, const Vector& low, const Vector& high) {
    for (int axis = 0; axis < 3; ++axis) {
      Vector outward{0};
      outward[axis] = 1;
      if (!clip(outward, from[axis] - high[axis], to[axis] - high[axis])) return false;
      if (!clip(-outward, low[axis] - from[axis], low[axis] - to[axis])) return false;
    }
    return true;
  }
};

}  // namespace myriad::collision
