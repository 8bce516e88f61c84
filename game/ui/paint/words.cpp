#include "game/ui/paint/words.hpp"

#include <algorithm>
#include <cmath>
#include <format>

namespace myriad::ui {
namespace {

/// For a code point that takes two bytes. <cwctype> would answer by the locale.
unsigned capital_of(unsigned letter) {
  const auto within = [letter](unsigned first, unsigned last) { return letter >= first && letter <= last; };
  if (letter == U'ς') return U'Σ';
  if ((within(U'à', U'þ') && letter != U'÷') || within(U'α', U'ϋ') || within(U'а', U'я')) return letter - 0x20;
  if (within(U'ѐ', U'џ')) return letter - 0x50;
  // In these, each small letter follows its capital.
  if (within(U'Ā', U'į') || within(U'Ŋ', U'ŷ') || letter == U'ґ') return letter & ~1U;
  if (within(U'Ĺ', U'ň') || within(U'Ź', U'ž')) return (letter - 1) | 1U;
  return letter;
}

}  // namespace

std::string grouped(std::uint64_t number) {
  return number < 1000 ? std::to_string(number) : std::format("{},{:03}", grouped(number / 1000), number % 1000);
}

std::string distance_text(float metres) {
  // In tens, so that the last digit does not flicker.
  const float rounded = std::round(metres / 10) * 10;
  return rounded < 1000 ? std::format("{:.0f} m", rounded) : std::format("{:.1f} km", metres / 1000);
}

std::string clock_text(float seconds) {
  const int whole = static_cast<int>(seconds);
  return std::format("{}:{:02}", whole / 60, whole % 60);
}

std::string capitals(std::string_view text) {
  std::string upper(text);
  for (std::size_t at = 0; at < upper.size(); ++at) {
    const unsigned lead = static_cast<unsigned char>(upper[at]);
    const unsigned next = static_cast<unsigned char>(upper[at + 1]);
    if (lead >= 'a' && lead <= 'z') upper[at] = static_cast<char>(lead - 'a' + 'A');
    if (lead >> 5U != 0b110 || next >> 6U != 0b10) continue;
    const unsigned capital = capital_of((lead & 0x1fU) << 6U | (next & 0x3fU));
    upper[at] = static_cast<char>(0xc0U | capital >> 6U);
    upper[++at] = static_cast<char>(0x80U | (capital & 0x3fU));
  }
  return upper;
}

std::string title_of(std::string_view name) {
  std::string title = capitals(name.substr(0, 1)).append(name.substr(std::min<std::size_t>(name.size(), 1)));
  std::ranges::replace(title, '_', ' ');
  return title;
}

}  // namespace myriad::ui
