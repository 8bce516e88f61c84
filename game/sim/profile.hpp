#pragma once

#include <string_view>
#include <vector>

namespace myriad::sim {

struct SystemTime {
  std::string_view name;
  double ms = 0;
};

/// How long a tick took.
struct Profile {
  /// In the order in which they ran. Every tick has the same list.
  std::vector<SystemTime> systems;
  double total_ms = 0;
};

}  // namespace myriad::sim
