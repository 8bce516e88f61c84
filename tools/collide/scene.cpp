#include "tools/collide/scene.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <functional>

#include "engine/core/error.hpp"

namespace myriad::collide {
namespace {

constexpr double steps_per_second = 60;
constexpr std::size_t numbers_per_box = 16;
constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
// Far past every limit, yet safe to multiply and to turn into a float.
constexpr double largest_number = 1e20;

/// Takes the text before the first separator off the front of `text`.
template <class IsSeparator>
std::string_view take_until(std::string_view& text, const IsSeparator& is_separator) {
  const std::string_view taken(text.begin(), std::ranges::find_if(text, is_separator));
  text.remove_prefix(taken.size());
  return taken;
}

std::string_view take_line(std::string_view& text) {
  const std::string_view line = take_until(text, [](char c) { return c == '\n' || c == '\r'; });
  text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
  return line.substr(0, line.find('#'));
}

std::string_view take_word(std::string_view& line) {
  const auto is_blank = [](char c) { return c == ' ' || c == '\t'; };
  take_until(line, std::not_fn(is_blank));
  return take_until(line, is_blank);
}

double parse_number(std::string_view word) {
  const std::string_view digits = word.substr(word.starts_with('+') && !word.starts_with("+-") ? 1 : 0);
  double number = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
  if (error == std::errc::invalid_argument || end != digits.data() + digits.size()) {
    throw Error("{:?} is not a number (write them like -1.5, with blanks between)", word.substr(0, 40));
  }
  if (error != std::errc{} || !(std::abs(number) <= largest_number))
    throw Error("{} is out of range", word.substr(0, 40));
  return number;
}

Box parse_box(std::string_view line, int last_step) {
  std::array<double, numbers_per_box> n{};
  std::size_t count = 0;
  for (std::string_view word; !(word = take_word(line)).empty(); ++count) n[count % n.size()] = parse_number(word);
  if (count != numbers_per_box) throw Error("a box needs {} numbers, and this line has {}", numbers_per_box, count);

  const Box box{
      {n[0], n[1], n[2]}, {n[3], n[4], n[5], n[6]}, {n[7], n[8], n[9]}, {n[10], n[11], n[12]}, {n[13], n[14], n[15]}};
  if (glm::length(box.orientation) == 0) throw Error("the orientation is a zero quaternion");
  if (const auto fault = fault_of(body_at(box, 0)); !fault.empty()) throw Error("{}", fault);
  if (const auto fault = fault_of(body_at(box, last_step)); !fault.empty())
    throw Error("at step {}, {}", last_step, fault);
  return box;
}

}  // namespace

collision::Body body_at(const Box& box, int step) {
  const double seconds = step / steps_per_second;
  const double rate = glm::length(box.spin);
  const glm::dquat turn = rate > 0 ? glm::angleAxis(rate * seconds, box.spin / rate) : glm::dquat(1, 0, 0, 0);
  return {.position = box.centre + box.velocity * seconds,
          .orientation = glm::quat(glm::normalize(turn * box.orientation)),
          .half_extents = box.half_extents};
}

Scene parse_scene(std::string_view text, std::string_view name, int last_step) {
  if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
  Scene scene;
  for (std::size_t number = 1; !text.empty(); ++number) {
    const std::string_view line = take_line(text);
    if (std::string_view rest = line; take_word(rest).empty()) continue;
    try {
      if (scene.size() == collision::max_bodies) throw Error("a scene holds at most {} boxes", collision::max_bodies);
      scene.push_back(parse_box(line, last_step));
    } catch (const Error& error) {
      throw Error("{}:{}: {}", name, number, error.what());
    }
  }
  return scene;
}

}  // namespace myriad::collide
