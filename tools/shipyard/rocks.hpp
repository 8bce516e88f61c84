#pragma once

#include "tools/shipyard/product.hpp"

namespace myriad::shipyard {

inline constexpr int rock_count = 6;

/// A cratered asteroid whose farthest point is 1 from its origin. Each number gives another.
Product build_rock(int number);

}  // namespace myriad::shipyard
