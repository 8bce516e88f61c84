#pragma once

#include <span>

#include "game/ui/menu/widgets.hpp"

namespace myriad::ui {

/// A column of rows for mouse, keyboard and gamepad alike, which scrolls if its area is too short.
/// It remembers only the focus: the rows are the caller's.
class Menu {
 public:
  /// Font::menu for a few large buttons, or Font::label for a form.
  explicit Menu(Font font) : font_(font) {}
  Menu() = default;

  /// Reads the player and draws. It leaves the frame deaf if it used a press of `back`, to cancel typing.
  void run(MenuFrame& frame, const Area& area, std::span<const Row> rows);

  /// Starts afresh, on that row.
  void focus_on(std::size_t row);
  std::size_t focus() const { return focus_; }
  /// Which of a row of Cells has the focus.
  std::size_t cell() const { return grip_.cell; }
  float row_height() const { return font_ == Font::menu ? 42 : 34; }

 private:
  Area place_of(const Area& area, std::size_t row) const;
  void move_focus(MenuFrame& frame, std::span<const Row> rows, std::size_t row);
  void scroll(MenuFrame& frame, const Area& area, std::size_t rows, std::size_t shown);
  void draw(const MenuFrame& frame, const Area& area, std::span<const Row> rows, std::size_t shown);

  Font font_ = Font::label;
  std::size_t focus_ = 0;
  /// The first row in view.
  std::size_t top_ = 0;
  /// The focus that the view was last scrolled to, so that the wheel may scroll away from it.
  std::optional<std::size_t> revealed_;
  /// Where the focus is drawn, in rows from the top. It glides.
  std::optional<float> bar_;
  float wheel_ = 0;
  bool on_scroll_bar_ = false;
  Repeater vertical_;
  Grip grip_;
};

}  // namespace myriad::ui
