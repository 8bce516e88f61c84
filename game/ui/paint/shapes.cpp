#include "game/ui/paint/shapes.hpp"

#include <algorithm>
#include <glm/common.hpp>

namespace myriad::ui {
namespace {

constexpr std::array<glm::vec2, 4> diagonals{{{1, -1}, {1, 1}, {-1, 1}, {-1, -1}}};

/// A diamond looks as large as a circle when it reaches this much further.
constexpr float diamond_reach = 1.3F;

glm::vec2 rotate_clockwise(glm::vec2 way) { return {-way.y, way.x}; }

}  // namespace

void draw_shade(const Canvas& canvas, glm::vec2 centre, glm::vec2 radii) {
  canvas.glow(centre, radii, faded(colour::shade, 0.5F));
}

void draw_plate(const Canvas& canvas, const Area& area, Colour edge, float opacity) {
  const float bevel = std::min(area.size.y / 4, 14.F);
  const Points corners{area.corner,
                       {area.right(), area.corner.y},
                       {area.right(), area.bottom() - bevel},
                       {area.right() - bevel, area.bottom()},
                       {area.corner.x, area.bottom()}};
  canvas.fill(corners, faded(colour::plate, opacity));
  canvas.outline(corners, edge);
}

void draw_rule(const Canvas& canvas, glm::vec2 at, float width, Colour colour) {
  canvas.gradient(at, {width, 1}, colour, faded(colour, 0));
}

void draw_bar(const Canvas& canvas, glm::vec2 at, glm::vec2 size, float share, Colour colour, Align anchor) {
  const float filled = size.x * std::clamp(share, 0.F, 1.F);
  canvas.box(at - 1.F, size + 2.F, faded(colour::shade, 0.5F));
  canvas.box(at, size, colour::track);
  canvas.box({at.x + (size.x - filled) * static_cast<float>(anchor) / 2, at.y}, {filled, size.y}, colour);
}

void draw_gauge(const Canvas& canvas, const Arc& arc, float share, Colour colour, float width) {
  const float level = glm::mix(arc.from, arc.to, std::clamp(share, 0.F, 1.F));
  canvas.arc({arc.centre, arc.radius, level, arc.to}, colour::track, width);
  canvas.arc({arc.centre, arc.radius, arc.from, level}, colour, width);
}

void draw_diamond(const Canvas& canvas, glm::vec2 at, float radius, Colour colour, float width) {
  const auto corner = [&](float degrees) { return at + bearing(degrees) * radius; };
  canvas.outline({corner(0), corner(90), corner(180), corner(270)}, colour, width);
}

void draw_hexagon(const Canvas& canvas, glm::vec2 at, float radius, Colour colour, float width) {
  const auto corner = [&](float degrees) { return at + bearing(degrees) * radius; };
  canvas.outline({corner(0), corner(60), corner(120), corner(180), corner(240), corner(300)}, colour, width);
}

void draw_cross(const Canvas& canvas, glm::vec2 at, float inner, float outer, Colour colour, float width) {
  for (const glm::vec2 way : diagonals) canvas.line({at + way * inner, at + way * outer}, colour, width);
}

void draw_chevron(const Canvas& canvas, glm::vec2 at, glm::vec2 way, float size, Colour colour, float width) {
  const glm::vec2 base = at - way * (size * 0.4F);
  canvas.line({base - rotate_clockwise(way) * size, at + way * (size * 0.4F), base + rotate_clockwise(way) * size},
              colour, width);
}

void draw_dart(const Canvas& canvas, glm::vec2 at, glm::vec2 way, float size, Colour colour) {
  const auto fill = [&](float reach, Colour tint) {
    const glm::vec2 base = at - way * (reach * 0.6F);
    canvas.fill({at + way * reach, base + rotate_clockwise(way) * (reach * 0.7F),
                 base - rotate_clockwise(way) * (reach * 0.7F)},
                tint);
  };
  fill(size + 2, faded(colour::shade, 0.55F * colour.a));
  fill(size, colour);
}

void draw_blip(const Canvas& canvas, glm::vec2 at, float radius, bool friendly) {
  if (friendly) return canvas.disc(at, radius, colour::friendly);
  const auto corner = [&](float degrees) { return at + bearing(degrees) * (radius * diamond_reach); };
  canvas.fill({corner(0), corner(90), corner(180), corner(270)}, colour::hostile);
}

void draw_badge(const Canvas& canvas, glm::vec2 at, float radius, bool friendly, float width) {
  if (friendly) return canvas.arc({at, radius}, colour::friendly, width);
  draw_diamond(canvas, at, radius * diamond_reach, colour::hostile, width);
}

void draw_bracket(const Canvas& canvas, glm::vec2 at, float radius, bool friendly, Colour colour) {
  constexpr float width = 2;
  if (friendly) {
    for (const float middle : {45.F, 135.F, 225.F, 315.F})
      canvas.arc({at, radius, middle - 22, middle + 22}, colour, width);
    return;
  }
  const float arm = std::min(radius * 0.45F, 13.F);
  for (const glm::vec2 way : diagonals) {
    const glm::vec2 corner = at + way * radius;
    canvas.line({corner - glm::vec2{way.x * arm, 0}, corner, corner - glm::vec2{0, way.y * arm}}, colour, width);
  }
}

float fade_in_and_out(float seconds, float lasts) {
  constexpr float rise = 0.15F;
  constexpr float fall = 0.5F;
  return std::clamp(std::min(seconds / rise, (lasts - seconds) / fall), 0.F, 1.F);
}

}  // namespace myriad::ui
