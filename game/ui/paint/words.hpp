#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace myriad::ui {

/// "12,345"
std::string grouped(std::uint64_t number);
/// "840 m" or "2.3 km"
std::string distance_text(float metres);
/// "4:07"
std::string clock_text(float seconds);
/// Of Latin, Greek and Cyrillic letters in UTF-8, in any locale.
std::string capitals(std::string_view text);
/// "Red giant" from a name such as "red_giant".
std::string title_of(std::string_view name);

}  // namespace myriad::ui
