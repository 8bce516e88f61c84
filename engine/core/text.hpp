#pragma once

#include <array>
#include <charconv>
#include <concepts>
#include <limits>
#include <string>
#include <string_view>
#include <utility>

namespace myriad {

/// Changes only A to Z, whatever the locale.
inline std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return lower;
}

/// Without the white space at either end.
inline std::string_view trimmed(std::string_view text) {
  constexpr std::string_view space = " \t\r\n";
  const std::size_t first = text.find_first_not_of(space);
  return first == std::string_view::npos ? "" : text.substr(first, text.find_last_not_of(space) + 1 - first);
}

/// Concatenates `strings` with `separator` between each two.
std::string join_strings(const auto& strings, std::string_view separator) {
  std::string joined;
  for (std::string_view prefix; const auto& string : strings)
    joined.append(std::exchange(prefix, separator)).append(string);
  return joined;
}

/// The shortest decimal form of `value` without an exponent: "100000", where std::format gives "1e+05".
template <std::floating_point Float>
std::string format_decimal(Float value) {
  std::array<char, 2 * std::numeric_limits<Float>::max_exponent10 + 1> digits{};
  return {digits.data(), std::to_chars(digits.begin(), digits.end(), value, std::chars_format::fixed).ptr};
}

}  // namespace myriad
