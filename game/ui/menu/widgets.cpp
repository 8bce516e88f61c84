#include "game/ui/menu/widgets.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "game/ui/paint/shapes.hpp"
#include "game/ui/paint/words.hpp"

namespace myriad::ui {
namespace {

constexpr float indent = 18;
constexpr float slider_text_width = 70;

/// The part of a row that holds its value.
Area field_of(const Row& row, const Area& area) {
  const float width = area.size.x * (std::holds_alternative<Cells>(row.widget) ? 0.6F : 0.52F);
  return {{area.right() - width - 8, area.corner.y}, {width, area.size.y}};
}

Area track_of(const Area& field) {
  return {field.corner + glm::vec2{10, 0}, field.size - glm::vec2{10 + slider_text_width, 0}};
}

Area cell_of(const Area& field, std::size_t cell, std::size_t cells) {
  const float width = field.size.x / static_cast<float>(cells);
  return {field.corner + glm::vec2{width * static_cast<float>(cell), 0}, {width, field.size.y}};
}

std::size_t turned(std::size_t index, int way, std::size_t count) {
  return (index + (way < 0 ? count - 1 : static_cast<std::size_t>(way))) % count;
}

std::optional<std::uint64_t> digit_pressed(const MenuFrame& frame) {
  for (std::size_t digit = 0; digit < 10 && !frame.deaf; ++digit) {
    for (const input::Control zero : {input::key('0'), input::Control::keypad_0}) {
      if (frame.actions.frame().pressed[index_of(nth_after(zero, digit))]) return digit;
    }
  }
  return std::nullopt;
}

std::uint64_t next_stop(const Number& number, int way) {
  if (number.stops.empty()) {
    return way > 0 ? number.value + (number.value < number.most ? 1 : 0)
                   : number.value - (number.value > number.least ? 1 : 0);
  }
  if (way > 0) return *std::upper_bound(number.stops.begin(), number.stops.end() - 1, number.value);
  return *(std::lower_bound(number.stops.begin() + 1, number.stops.end(), number.value) - 1);
}

struct Operator {
  MenuFrame& frame;
  Area area;
  Area field;
  Grip& grip;
  int way = grip.sideways.step(frame, Action::left, Action::right);

  bool chosen() const { return frame.pressed(Action::confirm) || frame.clicks(area); }

  /// By the keys, or by a click on either half of the field.
  int stepped() const {
    if (frame.clicks(field)) return frame.cursor().x < field.centre().x ? -1 : 1;
    return way;
  }

  template <class Widget, class Value>
  void change(const Widget& widget, Value from, Value to) const {
    if (from == to) return;
    frame.sound = sound::Tick::move;
    widget.set(to);
  }

  void operator()(const Heading& /*heading*/) const {}

  void operator()(const Button& button) const {
    if (!chosen()) return;
    frame.sound = sound::Tick::confirm;
    button.choose();
  }

  void operator()(const Choice& choice) const {
    if (choice.names.empty()) return;
    const int turn = stepped() == 0 && chosen() ? 1 : stepped();
    if (turn != 0) change(choice, choice.index, turned(choice.index, turn, choice.names.size()));
  }

  void operator()(const Slider& slider) const {
    const auto [least, most, step] = slider.range;
    const Area track = track_of(field);
    grip.dragging = frame.held(Action::click) && (grip.dragging || frame.clicks(track.grown({10, 0})));
    if (!grip.dragging && way == 0) return;
    const float wanted = grip.dragging ? std::lerp(least, most, (frame.cursor().x - track.corner.x) / track.size.x)
                                       : slider.value + step * static_cast<float>(way);
    change(slider, slider.value, std::clamp(std::round(wanted / step) * step, least, most));
  }

  void operator()(const Number& number) const {
    if (const auto digit = digit_pressed(frame)) {
      const std::uint64_t so_far = grip.typed.value_or(0);
      grip.typed = so_far > number.most / 10 ? number.most : so_far * 10 + std::min(*digit, number.most - so_far * 10);
      frame.sound = sound::Tick::move;
    } else if (!frame.deaf && frame.actions.frame().pressed[index_of(input::Control::backspace)]) {
      grip.typed = grip.typed.value_or(number.value) / 10;
    } else if (stepped() != 0) {
      Number from = number;
      from.value = std::max(std::exchange(grip.typed, std::nullopt).value_or(number.value), number.least);
      change(number, number.value, next_stop(from, stepped()));
    }
  }

  void operator()(const Cells& row) const {
    const std::size_t count = row.cells.size();
    const std::size_t before = grip.cell = std::min(grip.cell, count - 1);
    grip.cell = turned(grip.cell, way, count);
    for (std::size_t cell = 0; cell < count; ++cell) {
      if (frame.moves_over(cell_of(field, cell, count))) grip.cell = cell;
    }
    if (grip.cell != before) frame.sound = sound::Tick::move;
    if (!chosen()) return;
    frame.sound = sound::Tick::confirm;
    row.choose(grip.cell);
  }
};

struct Draughtsman {
  const Canvas& canvas;
  Area field;
  const Grip* grip;
  Colour ink;

  void centred(const Area& area, std::string_view text, Colour colour) const {
    canvas.text(area.centre(), canvas.fitted(text, Font::body, area.size.x), {Font::body, colour, Align::centre});
  }

  void stepper(std::string_view text, Colour colour) const {
    const Colour arrows = grip != nullptr ? colour::friendly : faded(colour::quiet, 0.4F);
    draw_chevron(canvas, {field.corner.x + 12, field.centre().y}, {-1, 0}, 5, arrows);
    draw_chevron(canvas, {field.right() - 12, field.centre().y}, {1, 0}, 5, arrows);
    centred(field.grown({-22, 0}), text, colour);
  }

  void operator()(const Heading& /*heading*/) const {}

  void operator()(const Button& button) const { centred(field, button.note, ink); }

  void operator()(const Choice& choice) const {
    const std::size_t count = choice.names.size();
    stepper(choice.index < count ? std::string_view(choice.names[choice.index]) : "",
            ink * choice.colour / colour::ink);
    if (grip == nullptr || count > 12) return;
    for (std::size_t pip = 0; pip < count; ++pip) {
      const float offset = 11 * (static_cast<float>(pip) - static_cast<float>(count) / 2) + 1;
      canvas.box(field.centre() + glm::vec2{offset, 11}, {8, 2},
                 pip == choice.index ? colour::friendly : colour::track);
    }
  }

  void operator()(const Slider& slider) const {
    const Area track = track_of(field);
    const float share =
        std::clamp((slider.value - slider.range.least) / (slider.range.most - slider.range.least), 0.F, 1.F);
    const glm::vec2 start{track.corner.x, track.centre().y};
    draw_bar(canvas, start - glm::vec2{0, 1.5F}, {track.size.x, 3}, share, grip != nullptr ? colour::friendly : ink);
    canvas.box(start + glm::vec2{track.size.x * share - 2, -7}, {4, 14}, ink);
    canvas.text({field.right() - 6, start.y}, slider.text, {Font::body, ink, Align::right});
  }

  void operator()(const Number& number) const {
    const bool typing = grip != nullptr && grip->typed;
    stepper(typing ? grouped(*grip->typed) + "_" : grouped(number.value), typing ? colour::goal : ink);
  }

  void operator()(const Cells& row) const {
    for (std::size_t index = 0; index < row.cells.size(); ++index) {
      const Area cell = cell_of(field, index, row.cells.size()).grown({-3, -4});
      if (!row.choose) {
        canvas.text(cell.centre(), capitals(row.cells[index].text), {Font::caption, colour::friendly, Align::centre});
        continue;
      }
      draw_plate(canvas, cell, grip != nullptr && grip->cell == index ? colour::friendly : colour::track);
      centred(cell.grown({-4, 0}), row.cells[index].text, row.cells[index].colour);
    }
  }
};

}  // namespace

bool takes_focus(const Row& row) {
  const Cells* cells = std::get_if<Cells>(&row.widget);
  return cells != nullptr ? cells->choose && !cells->cells.empty() : !std::holds_alternative<Heading>(row.widget);
}

void operate(MenuFrame& frame, const Row& row, const Area& area, Grip& grip) {
  if (row.enabled) std::visit(Operator{frame, area, field_of(row, area), grip}, row.widget);
}

void let_go(const Row& row, Grip& grip) {
  const Number* number = std::get_if<Number>(&row.widget);
  if (number != nullptr && grip.typed) number->set(std::max(*grip.typed, number->least));
  grip = {.cell = grip.cell};
}

void draw_row(const Canvas& canvas, const Row& row, const Area& area, Font font, const Grip* grip) {
  const Canvas paint = canvas.faded(row.enabled ? 1 : 0.45F);
  const Colour ink = grip != nullptr ? colour::ink : faded(colour::quiet, 0.85F);
  const Area field = field_of(row, area);
  const glm::vec2 at{area.corner.x + indent, area.centre().y};
  const Button* button = std::get_if<Button>(&row.widget);
  const float room = (button != nullptr && button->note.empty() ? area.right() : field.corner.x) - at.x;
  if (takes_focus(row)) {
    paint.text(at, canvas.fitted(capitals(row.label), font, room), {font, ink});
  } else {
    paint.text(at, capitals(row.label), {Font::caption, colour::friendly});
    draw_rule(paint, {at.x, area.bottom() - 5}, area.size.x - indent, faded(colour::friendly, 0.5F));
  }
  std::visit(Draughtsman{paint, field, grip, ink}, row.widget);
}

void draw_focus(const Canvas& canvas, const Area& area) {
  const Area bar = area.grown({0, -2});
  canvas.gradient(bar.corner, bar.size, faded(colour::friendly, 0.26F), faded(colour::friendly, 0.02F));
  canvas.box(bar.corner, {3, bar.size.y}, colour::friendly);
}

}  // namespace myriad::ui
