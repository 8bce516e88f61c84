#pragma once

#include <functional>
#include <string_view>
#include <vector>

namespace myriad::collision {

/// The instruction sets that the kernels can use on this CPU, from the best, which is the default, to the baseline.
std::vector<std::string_view> instruction_sets();

/// Runs `work` with every thread's kernels held to one of instruction_sets(). Results are the same on all of them.
void with_instruction_set(std::string_view name, std::function_ref<void()> work);

}  // namespace myriad::collision
