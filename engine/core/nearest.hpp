#pragma once

#include <span>
#include <string_view>

namespace myriad {

/// The index of the name that is fewest edits from `word`, whatever their case. `names` must not be empty.
std::size_t nearest(std::string_view word, std::span<const std::string_view> names);

/// Whether `word` is so like `name` that it was probably meant for it.
bool is_slip_for(std::string_view word, std::string_view name);

}  // namespace myriad
