// The interface's small vocabulary of signs. Friends are round and foes are pointed, whatever their colours.
#pragma once

#include "game/ui/paint/canvas.hpp"

namespace myriad::ui {

/// Dims the sky behind a group of figures, without giving them a frame.
void draw_shade(const Canvas& canvas, glm::vec2 centre, glm::vec2 radii);

/// A dark panel with one corner cut off.
void draw_plate(const Canvas& canvas, const Area& area, Colour edge = colour::track, float opacity = 0.6F);

/// A line under a heading, which fades to the right.
void draw_rule(const Canvas& canvas, glm::vec2 at, float width, Colour colour);

/// Fills from `anchor`'s side. `at` is the top left corner.
void draw_bar(const Canvas& canvas, glm::vec2 at, glm::vec2 size, float share, Colour colour,
              Align anchor = Align::left);

/// Fills from the arc's start.
void draw_gauge(const Canvas& canvas, const Arc& arc, float share, Colour colour, float width);

void draw_diamond(const Canvas& canvas, glm::vec2 at, float radius, Colour colour, float width = 1);
void draw_hexagon(const Canvas& canvas, glm::vec2 at, float radius, Colour colour, float width = 1);
void draw_cross(const Canvas& canvas, glm::vec2 at, float inner, float outer, Colour colour, float width = 1);

/// These point along the unit vector `way`.
void draw_chevron(const Canvas& canvas, glm::vec2 at, glm::vec2 way, float size, Colour colour, float width = 1.5F);
void draw_dart(const Canvas& canvas, glm::vec2 at, glm::vec2 way, float size, Colour colour);

/// A solid dot for a friend, and a solid diamond for a foe.
void draw_blip(const Canvas& canvas, glm::vec2 at, float radius, bool friendly);
/// The same in outline.
void draw_badge(const Canvas& canvas, glm::vec2 at, float radius, bool friendly, float width = 1);
/// Four arcs round a friend, or four corners round a foe.
void draw_bracket(const Canvas& canvas, glm::vec2 at, float radius, bool friendly, Colour colour);

/// 0 before `seconds` is 0 and after `lasts`, and 1 between, with soft ends.
float fade_in_and_out(float seconds, float lasts);

}  // namespace myriad::ui
