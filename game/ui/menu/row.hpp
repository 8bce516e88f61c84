// The rows of a menu. A screen lists them afresh in every frame, from the values that they show and change.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <variant>
#include <vector>

#include "game/ui/paint/style.hpp"

namespace myriad::ui {

/// Names the rows below it, and cannot be chosen.
struct Heading {};

struct Button {
  std::function<void()> choose;
  /// Shown where other rows have their value.
  std::string note;
};

struct Choice {
  std::vector<std::string> names;
  std::size_t index = 0;
  std::function<void(std::size_t)> set;
  Colour colour = colour::ink;
};

struct Range {
  float least = 0;
  float most = 1;
  float step = 0.05F;
};

struct Slider {
  float value = 0;
  Range range;
  /// The value in words.
  std::string text;
  std::function<void(float)> set;
};

/// A whole number that can be typed, or stepped from stop to stop.
struct Number {
  std::uint64_t value = 0;
  std::uint64_t least = 0;
  std::uint64_t most = 0;
  /// Ascending. With none, it steps by 1.
  std::vector<std::uint64_t> stops;
  std::function<void(std::uint64_t)> set;
};

struct Cell {
  std::string text;
  Colour colour = colour::ink;
};

/// Buttons side by side, such as the controls of one action. Without `choose` they head the columns below.
struct Cells {
  std::vector<Cell> cells;
  std::function<void(std::size_t)> choose;
};

struct Row {
  std::string label;
  std::variant<Heading, Button, Choice, Slider, Number, Cells> widget;
  /// Shown while the row has the focus.
  std::string help;
  /// A disabled row still takes the focus, so that its help can say why.
  bool enabled = true;
};

inline Row heading(std::string label) { return {std::move(label), Heading{}}; }

inline Row button(std::string label, std::function<void()> choose, std::string help = {}) {
  return {std::move(label), Button{std::move(choose)}, std::move(help)};
}

/// `value` is an enumeration or an index, in the order of `names`.
template <class Value>
Row choice(std::string label, Value& value, std::vector<std::string> names, std::string help = {}) {
  const auto set = [&value](std::size_t index) { value = static_cast<Value>(index); };
  return {std::move(label), Choice{std::move(names), static_cast<std::size_t>(value), set}, std::move(help)};
}

inline Row toggle(std::string label, bool& value, std::string help = {}) {
  return choice(std::move(label), value, {"Off", "On"}, std::move(help));
}

inline Row slider(std::string label, float& value, const Range& range, std::string text, std::string help = {}) {
  return {std::move(label), Slider{value, range, std::move(text), [&value](float to) { value = to; }}, std::move(help)};
}

/// The first and the last of the stops are its limits.
template <class Whole>
Row number(std::string label, Whole& value, const std::vector<std::uint64_t>& stops, std::string help = {}) {
  const auto set = [&value](std::uint64_t to) { value = static_cast<Whole>(to); };
  return {std::move(label), Number{static_cast<std::uint64_t>(value), stops.front(), stops.back(), stops, set},
          std::move(help)};
}

}  // namespace myriad::ui
