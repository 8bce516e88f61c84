#pragma once

#include <array>
#include <glm/vec2.hpp>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "game/ui/paint/area.hpp"
#include "game/ui/paint/style.hpp"

struct ImDrawList;
struct ImFont;

namespace myriad::ui {

using Fonts = std::array<ImFont*, font_count>;
/// The corners of the glow's sprite in the font atlas, as texture coordinates.
using GlowSprite = std::array<glm::vec2, 2>;
using Points = std::initializer_list<glm::vec2>;

enum class Align : std::uint8_t { left, centre, right };

struct Text {
  Font font = Font::body;
  Colour colour = colour::ink;
  Align align = Align::left;
};

/// Angles are in degrees, clockwise from the top.
struct Arc {
  glm::vec2 centre{0};
  float radius = 0;
  float from = 0;
  float to = 360;
};

/// The unit vector at an angle.
glm::vec2 bearing(float degrees);

/// Draws one frame's interface, in units from the top left. Strokes and text get a dark rim, to show against any sky.
class Canvas {
 public:
  Canvas(ImDrawList& list, const Fonts& fonts, const GlowSprite& glow, glm::ivec2 pixels, float pixels_per_unit);

  glm::vec2 size() const { return size_; }
  glm::vec2 centre() const { return size_ / 2.F; }
  glm::vec2 from_pixels(glm::vec2 pixels) const { return pixels / scale_; }

  /// The same canvas, on which everything is that much fainter.
  Canvas faded(float opacity) const;

  void line(Points points, Colour colour, float width = 1) const;
  void outline(Points corners, Colour colour, float width = 1) const;
  void arc(const Arc& arc, Colour colour, float width = 1) const;

  /// The corners are those of a convex shape, clockwise.
  void fill(Points corners, Colour colour) const;
  void disc(glm::vec2 centre, float radius, Colour colour) const;
  /// On whole pixels, so that thin bars are sharp.
  void box(glm::vec2 corner, glm::vec2 size, Colour colour) const { gradient(corner, size, colour, colour); }
  void gradient(glm::vec2 corner, glm::vec2 size, Colour left, Colour right) const;
  /// Strongest at the centre, and gone at the rim of an ellipse with these radii.
  void glow(glm::vec2 centre, glm::vec2 radii, Colour colour) const;

  /// `at` is level with the middle of the capitals. Returns the width.
  float text(glm::vec2 at, std::string_view text, const Text& style = {}) const;
  float width_of(std::string_view text, Font font) const;
  /// Cut short with dots, if it is wider than `width`.
  std::string fitted(std::string_view text, Font font, float width) const;
  /// Broken between words and at line feeds. The lines borrow `text`.
  std::vector<std::string_view> wrapped(std::string_view text, Font font, float width) const;
  /// `at` is as for `text`, for the first line. Returns the height.
  float paragraph(glm::vec2 at, float width, std::string_view text, const Text& style = {},
                  std::size_t most_lines = 99) const;

 private:
  /// The most whole letters that fit, and at least one.
  std::string_view head_of(std::string_view text, Font font, float width) const;
  unsigned packed(Colour colour) const;
  void trace(Points points) const;
  void stroke(Colour colour, float width, bool closed) const;

  ImDrawList* list_;
  const Fonts* fonts_;
  GlowSprite glow_;
  glm::vec2 size_;
  float scale_;
  float opacity_ = 1;
};

}  // namespace myriad::ui
