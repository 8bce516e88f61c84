#pragma once

#include <string>
#include <vector>

#include "engine/core/faults.hpp"
#include "engine/core/layers.hpp"

namespace myriad::content {

inline constexpr std::size_t max_mod_files = 10'000;

/// Finds the files that would do nothing, for want of the right directory, name, extension or case, in the layers from
/// `first_layer` up. `used` has the full path of each model and sound that content names. Returns a warning for each
/// other model and sound.
std::vector<std::string> check_layout(const Layers& layers, std::size_t first_layer,
                                      const std::vector<std::string>& used, Faults& faults);

}  // namespace myriad::content
