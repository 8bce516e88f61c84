#include "game/ui/paint/canvas.hpp"

#include <imgui.h>

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/trigonometric.hpp>
#include <limits>
#include <utility>

namespace myriad::ui {
namespace {

constexpr float stroke_rim_opacity = 0.55F;
/// Of each of the four copies that make the rim of text.
constexpr float text_rim_opacity = 0.5F;

ImVec2 to_imgui(glm::vec2 pixels) { return {pixels.x, pixels.y}; }

}  // namespace

glm::vec2 bearing(float degrees) { return {std::sin(glm::radians(degrees)), -std::cos(glm::radians(degrees))}; }

Canvas::Canvas(ImDrawList& list, const Fonts& fonts, const GlowSprite& glow, glm::ivec2 pixels, float pixels_per_unit)
    : list_(&list), fonts_(&fonts), glow_(glow), size_(glm::vec2(pixels) / pixels_per_unit), scale_(pixels_per_unit) {}

Canvas Canvas::faded(float opacity) const {
  Canvas fainter = *this;
  fainter.opacity_ *= std::clamp(opacity, 0.F, 1.F);
  return fainter;
}

unsigned Canvas::packed(Colour colour) const {
  return ImGui::ColorConvertFloat4ToU32({colour.r, colour.g, colour.b, colour.a * opacity_});
}

void Canvas::trace(Points points) const {
  for (const glm::vec2 point : points) list_->PathLineTo(to_imgui(point * scale_));
}

void Canvas::stroke(Colour colour, float width, bool closed) const {
  const ImDrawFlags flags = closed ? ImDrawFlags_Closed : ImDrawFlags_None;
  const Colour rim = ui::faded(colour::shade, stroke_rim_opacity * std::sqrt(colour.a));
  list_->AddPolyline(list_->_Path.Data, list_->_Path.Size, packed(rim), flags, (width + 2.4F) * scale_);
  list_->PathStroke(packed(colour), flags, width * scale_);
}

void Canvas::line(Points points, Colour colour, float width) const {
  trace(points);
  stroke(colour, width, false);
}

void Canvas::outline(Points corners, Colour colour, float width) const {
  trace(corners);
  stroke(colour, width, true);
}

void Canvas::arc(const Arc& arc, Colour colour, float width) const {
  const float sweep = arc.to - arc.from;
  if (std::abs(sweep) < 0.1F) return;
  const bool whole = std::abs(sweep) >= 360;
  // Enough that no chord strays a fifth of a pixel from the circle.
  const int chords = 3 + static_cast<int>(glm::radians(std::abs(sweep)) * std::sqrt(arc.radius * scale_ / 1.6F));
  for (int step = 0; step < chords + (whole ? 0 : 1); ++step) {
    trace(
        {arc.centre + bearing(arc.from + sweep * static_cast<float>(step) / static_cast<float>(chords)) * arc.radius});
  }
  stroke(colour, width, whole);
}

void Canvas::fill(Points corners, Colour colour) const {
  trace(corners);
  list_->PathFillConvex(packed(colour));
}

void Canvas::disc(glm::vec2 centre, float radius, Colour colour) const {
  list_->AddCircleFilled(to_imgui(centre * scale_), radius * scale_, packed(colour));
}

void Canvas::gradient(glm::vec2 corner, glm::vec2 size, Colour left, Colour right) const {
  if (size.x <= 0 || size.y <= 0) return;
  const glm::vec2 low = glm::round(corner * scale_);
  const glm::vec2 high = low + glm::max(glm::round(size * scale_), 1.F);
  list_->AddRectFilledMultiColor(to_imgui(low), to_imgui(high), packed(left), packed(right), packed(right),
                                 packed(left));
}

void Canvas::glow(glm::vec2 centre, glm::vec2 radii, Colour colour) const {
  list_->PrimReserve(6, 4);
  list_->PrimRectUV(to_imgui((centre - radii) * scale_), to_imgui((centre + radii) * scale_), to_imgui(glow_[0]),
                    to_imgui(glow_[1]), packed(colour));
}

float Canvas::width_of(std::string_view text, Font font) const {
  const ImFont& face = *(*fonts_)[std::to_underlying(font)];
  if (text.empty()) return 0;
  return face.CalcTextSizeA(face.FontSize, std::numeric_limits<float>::max(), 0, text.data(), text.data() + text.size())
             .x /
         scale_;
}

std::string_view Canvas::head_of(std::string_view text, Font font, float width) const {
  const ImFont& face = *(*fonts_)[std::to_underlying(font)];
  const char* rest = nullptr;
  face.CalcTextSizeA(face.FontSize, std::max(width * scale_, 2 * face.FontSize), 0, text.data(),
                     text.data() + text.size(), &rest);
  return text.substr(0, static_cast<std::size_t>(rest - text.data()));
}

std::string Canvas::fitted(std::string_view text, Font font, float width) const {
  if (text.empty() || width_of(text, font) <= width) return std::string(text);
  return std::string(head_of(text, font, width - width_of("...", font))) + "...";
}

std::vector<std::string_view> Canvas::wrapped(std::string_view text, Font font, float width) const {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    const std::string_view whole = text.substr(0, text.find('\n'));
    std::string_view line = whole.empty() ? whole : head_of(whole, font, width);
    if (line.size() < whole.size()) line = line.substr(0, whole.rfind(' ', line.size()));
    lines.push_back(line);
    text.remove_prefix(line.size());
    if (line.empty() || text.starts_with(' ') || text.starts_with('\n')) text.remove_prefix(1);
  }
  return lines;
}

float Canvas::paragraph(glm::vec2 at, float width, std::string_view text, const Text& style,
                        std::size_t most_lines) const {
  const std::vector<std::string_view> lines = wrapped(text, style.font, width);
  const std::size_t shown = std::min(lines.size(), most_lines);
  for (std::size_t line = 0; line < shown; ++line) {
    const bool cut = line + 1 == shown && shown < lines.size();
    this->text(at + glm::vec2{0, line_height * static_cast<float>(line)}, std::string(lines[line]) + (cut ? "..." : ""),
               style);
  }
  return line_height * static_cast<float>(shown);
}

float Canvas::text(glm::vec2 at, std::string_view text, const Text& style) const {
  if (text.empty()) return 0;
  const ImFont& face = *(*fonts_)[std::to_underlying(style.font)];
  const float width = width_of(text, style.font);
  const ImFontGlyph& capital = *face.FindGlyph('H');
  const glm::vec2 anchor{width * scale_ * static_cast<float>(style.align) / 2, (capital.Y0 + capital.Y1) / 2};
  const glm::vec2 corner = glm::round(at * scale_ - anchor);
  const auto draw = [&](glm::vec2 offset, Colour colour) {
    list_->AddText(&face, face.FontSize, to_imgui(corner + offset), packed(colour), text.data(),
                   text.data() + text.size());
  };

  for (const glm::vec2 side : Points{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}) {
    draw(side * std::max(std::floor(scale_), 1.F),
         ui::faded(colour::shade, text_rim_opacity * style.colour.a * opacity_));
  }
  draw({0, 0}, style.colour);
  return width;
}

}  // namespace myriad::ui
