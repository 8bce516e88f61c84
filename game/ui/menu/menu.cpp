#include "game/ui/menu/menu.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace myriad::ui {
namespace {

/// The first row that takes the focus, from `row` on and round the end.
std::size_t settle(std::span<const Row> rows, std::size_t row, int way) {
  for (std::size_t tried = 0; tried < rows.size() && !takes_focus(rows[row]); ++tried) {
    row = (row + (way < 0 ? rows.size() - 1 : 1)) % rows.size();
  }
  return row;
}

Area scroll_bar_of(const Area& area) { return {{area.right() + 2, area.corner.y}, {16, area.size.y}}; }

}  // namespace

void Menu::focus_on(std::size_t row) {
  *this = Menu(font_);
  focus_ = row;
}

Area Menu::place_of(const Area& area, std::size_t row) const {
  const float down = row_height() * (static_cast<float>(row) - static_cast<float>(top_));
  return {area.corner + glm::vec2{0, down}, {area.size.x, row_height()}};
}

void Menu::move_focus(MenuFrame& frame, std::span<const Row> rows, std::size_t row) {
  if (row == focus_) return;
  let_go(rows[focus_], grip_);
  focus_ = row;
  frame.sound = sound::Tick::move;
}

void Menu::scroll(MenuFrame& frame, const Area& area, std::size_t rows, std::size_t shown) {
  auto top = static_cast<float>(top_);
  if (std::exchange(revealed_, focus_) != focus_) {
    // A row to spare on each side shows that there is more, and brings a heading along with its first row.
    const float spare = shown > 2 ? 1 : 0;
    const auto focus = static_cast<float>(focus_);
    top = std::clamp(top, focus + spare + 1 - static_cast<float>(shown), focus - spare);
  }
  if (!frame.deaf) wheel_ += 2 * frame.actions.frame().scroll;
  top -= std::trunc(wheel_);
  wheel_ -= std::trunc(wheel_);
  on_scroll_bar_ = frame.held(Action::click) && (on_scroll_bar_ || frame.clicks(scroll_bar_of(area)));
  if (on_scroll_bar_) {
    top = (frame.cursor().y - area.corner.y) / area.size.y * static_cast<float>(rows) - static_cast<float>(shown) / 2;
  }
  top_ = static_cast<std::size_t>(std::clamp(std::round(top), 0.F, static_cast<float>(rows - shown)));
}

void Menu::draw(const MenuFrame& frame, const Area& area, std::span<const Row> rows, std::size_t shown) {
  const Canvas& canvas = frame.canvas;
  const float goal = static_cast<float>(focus_) - static_cast<float>(top_);
  bar_ = std::lerp(goal, bar_.value_or(goal), std::exp(-30 * frame.seconds));
  if (takes_focus(rows[focus_]) && focus_ >= top_ && focus_ < top_ + shown) {
    draw_focus(canvas, {area.corner + glm::vec2{0, *bar_ * row_height()}, {area.size.x, row_height()}});
  }
  for (std::size_t row = top_; row < top_ + shown; ++row) {
    draw_row(canvas, rows[row], place_of(area, row), font_, row == focus_ && takes_focus(rows[row]) ? &grip_ : nullptr);
  }
  if (shown == rows.size()) return;
  const glm::vec2 corner{scroll_bar_of(area).centre().x - 1, area.corner.y};
  const float per_row = area.size.y / static_cast<float>(rows.size());
  canvas.box(corner, {3, area.size.y}, colour::track);
  canvas.box(corner + glm::vec2{0, per_row * static_cast<float>(top_)}, {3, per_row * static_cast<float>(shown)},
             colour::friendly);
}

void Menu::run(MenuFrame& frame, const Area& area, std::span<const Row> rows) {
  if (rows.empty()) return;
  const auto fitting = static_cast<std::size_t>(std::max(area.size.y / row_height() + 0.01F, 1.F));
  const std::size_t shown = std::min(fitting, rows.size());
  focus_ = settle(rows, std::min(focus_, rows.size() - 1), 1);

  if (grip_.typed && (frame.pressed(Action::confirm) || frame.pressed(Action::back))) {
    if (frame.pressed(Action::back)) grip_.typed.reset();
    frame.sound = grip_.typed ? sound::Tick::confirm : sound::Tick::back;
    let_go(rows[focus_], grip_);
    frame.deaf = true;
  }
  if (const int way = vertical_.step(frame, Action::up, Action::down); way != 0) {
    move_focus(frame, rows, settle(rows, (focus_ + (way < 0 ? rows.size() - 1 : 1)) % rows.size(), way));
  }
  scroll(frame, area, rows.size(), shown);
  for (std::size_t row = top_; row < top_ + shown && !grip_.dragging && !on_scroll_bar_; ++row) {
    if (!takes_focus(rows[row]) || !frame.moves_over(place_of(area, row))) continue;
    move_focus(frame, rows, row);
    revealed_ = row;
  }

  draw(frame, area, rows, shown);
  if (!takes_focus(rows[focus_])) return;
  // Last, since a row's function may start this menu afresh. A row that is out of view is out of the cursor's reach.
  const bool in_view = focus_ >= top_ && focus_ < top_ + shown;
  operate(frame, rows[focus_], in_view ? place_of(area, focus_) : Area{}, grip_);
}

}  // namespace myriad::ui
