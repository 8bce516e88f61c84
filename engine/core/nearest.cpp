#include "engine/core/nearest.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

#include "engine/core/text.hpp"

namespace myriad {
namespace {

constexpr std::size_t slip_distance = 2;
/// The rest of a longer word is ignored, which bounds the cost.
constexpr std::size_t longest_word = 64;

std::size_t edit_distance(std::string_view word, std::string_view name) {
  const std::string to = lower_case(name.substr(0, longest_word));
  std::vector<std::size_t> costs(to.size() + 1);
  std::iota(costs.begin(), costs.end(), 0);
  for (const char letter : lower_case(word.substr(0, longest_word))) {
    std::size_t diagonal = costs[0]++;
    for (std::size_t index = 1; index < costs.size(); ++index) {
      const std::size_t replaced = diagonal + (letter == to[index - 1] ? 0 : 1);
      diagonal = costs[index];
      costs[index] = std::min({replaced, costs[index] + 1, costs[index - 1] + 1});
    }
  }
  return costs.back();
}

}  // namespace

std::size_t nearest(std::string_view word, std::span<const std::string_view> names) {
  const auto distance = [word](std::string_view name) { return edit_distance(word, name); };
  return static_cast<std::size_t>(std::ranges::min_element(names, {}, distance) - names.begin());
}

bool is_slip_for(std::string_view word, std::string_view name) { return edit_distance(word, name) <= slip_distance; }

}  // namespace myriad
