// How each kind of row looks, and how it answers the player.
#pragma once

#include <optional>

#include "game/ui/menu/menu_frame.hpp"
#include "game/ui/menu/row.hpp"

namespace myriad::ui {

/// What the player is in the middle of, in the row that has the focus.
struct Grip {
  std::size_t cell = 0;
  bool dragging = false;
  /// The digits so far.
  std::optional<std::uint64_t> typed;
  Repeater sideways;
};

bool takes_focus(const Row& row);

/// For the row with the focus. Calls the row's function if the player chose or changed it.
void operate(MenuFrame& frame, const Row& row, const Area& area, Grip& grip);

/// Ends typing and dragging, and keeps what was typed.
void let_go(const Row& row, Grip& grip);

/// `grip` is null unless the row has the focus.
void draw_row(const Canvas& canvas, const Row& row, const Area& area, Font font, const Grip* grip);

/// The bar behind whatever has the focus.
void draw_focus(const Canvas& canvas, const Area& area);

}  // namespace myriad::ui
