#pragma once

#include <compare>

#include "engine/collision/body.hpp"

namespace myriad::collision {

/// `a` is the lower id, so it is always a mover.
struct Pair {
  BodyId a;
  BodyId b;

  auto operator<=>(const Pair&) const = default;
};

}  // namespace myriad::collision
