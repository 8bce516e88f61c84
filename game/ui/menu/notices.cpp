#include "game/ui/menu/notices.hpp"

#include <algorithm>
#include <ranges>

#include "game/ui/paint/shapes.hpp"

namespace myriad::ui {
namespace {

constexpr int shown_at_once = 4;
constexpr std::size_t most_lines = 5;
constexpr float text_width = 400;

float reading_seconds(const std::string& text) { return std::min(3 + static_cast<float>(text.size()) / 18, 16.F); }

}  // namespace

void Notices::post(std::string text, bool warning) {
  if (!std::ranges::contains(waiting_, text, &Message::text)) waiting_.push_back({std::move(text), warning});
}

void Notices::draw(const Canvas& canvas, float seconds) {
  glm::vec2 at{canvas.size().x - margin - text_width - 32, 100};
  for (Message& message : waiting_ | std::views::take(shown_at_once)) {
    message.seconds += seconds;
    const Canvas ink = canvas.faded(fade_in_and_out(message.seconds, reading_seconds(message.text)));
    const std::size_t lines = std::min(canvas.wrapped(message.text, Font::body, text_width).size(), most_lines);
    const Area plate{at, {text_width + 32, line_height * static_cast<float>(lines) + 18}};
    const Colour accent = message.warning ? colour::goal : colour::friendly;
    draw_plate(ink, plate, faded(accent, 0.5F), 0.92F);
    ink.box(at, {3, plate.size.y}, accent);
    ink.paragraph(at + glm::vec2{18, 9 + line_height / 2}, text_width, message.text, {}, most_lines);
    at.y = plate.bottom() + 8;
  }
  std::erase_if(waiting_, [](const Message& message) { return message.seconds > reading_seconds(message.text); });
}

}  // namespace myriad::ui
