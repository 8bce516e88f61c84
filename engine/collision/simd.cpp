#include "engine/collision/simd.hpp"

#include <hwy/targets.h>

#include <algorithm>

#include "engine/core/error.hpp"

namespace myriad::collision {
namespace {

const std::vector<std::int64_t>& targets() {
  static const std::vector<std::int64_t> supported = hwy::SupportedAndGeneratedTargets();
  return supported;
}

class TargetLimit {
 public:
  explicit TargetLimit(std::int64_t target) { hwy::DisableTargets(~target); }
  TargetLimit(const TargetLimit&) = delete;
  TargetLimit& operator=(const TargetLimit&) = delete;
  ~TargetLimit() { hwy::DisableTargets(0); }
};

}  // namespace

std::vector<std::string_view> instruction_sets() {
  std::vector<std::string_view> names(targets().size());
  std::ranges::transform(targets(), names.begin(), hwy::TargetName);
  return names;
}

void with_instruction_set(std::string_view name, std::function_ref<void()> work) {
  const auto target = std::ranges::find(targets(), name, hwy::TargetName);
  if (target == targets().end()) throw Error("this CPU has no instruction set called {}", name);
  const TargetLimit limit(*target);
  work();
}

}  // namespace myriad::collision
