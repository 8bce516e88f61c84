#include "game/ui/menu/page.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "game/ui/paint/shapes.hpp"
#include "game/ui/paint/words.hpp"

namespace myriad::ui {
namespace {

constexpr float title_height = 84;
constexpr float tabs_height = 40;
constexpr float help_height = 50;
constexpr float foot_height = 34;

/// Returns its width.
float draw_prompt(const MenuFrame& frame, glm::vec2 at, const Prompt& prompt, Colour colour) {
  const float caps = draw_caps(frame.canvas, at, frame.actions, prompt, Align::left);
  return caps > 0 ? caps + 28 + frame.canvas.text(at + glm::vec2{caps + 4, 0}, prompt.label, {.colour = colour}) : 0;
}

}  // namespace

Area page_area(const Canvas& canvas) {
  const glm::vec2 size = glm::min(canvas.size() - glm::vec2{96, 52}, glm::vec2{1240, 720});
  return {canvas.centre() - size / 2.F, size};
}

void draw_backdrop(const Canvas& canvas, float right, float dimming) {
  const Colour dark = faded(colour::shade, std::max(dimming, 0.8F));
  const Colour dim = faded(colour::shade, dimming);
  // On whole units, so that no seam shows between them.
  const float solid = 16 * std::floor(right * 0.75F / 16);
  const float fading = 16 * std::floor((right - solid + 240) / 16);
  canvas.box({0, 0}, {solid, canvas.size().y}, dark);
  canvas.gradient({solid, 0}, {fading, canvas.size().y}, dark, dim);
  if (dimming > 0) canvas.box({solid + fading, 0}, canvas.size(), dim);
}

Area draw_title(const Canvas& canvas, std::string_view title, std::string_view kicker, Colour colour) {
  const Area page = page_area(canvas);
  canvas.text(page.corner + glm::vec2{1, 8}, capitals(kicker), {Font::caption, colour::friendly});
  canvas.text(page.corner + glm::vec2{0, 38}, canvas.fitted(capitals(title), Font::heading, page.size.x),
              {Font::heading, colour});
  draw_rule(canvas, page.corner + glm::vec2{0, 66}, page.size.x * 0.7F, faded(colour, 0.7F));
  return {page.corner + glm::vec2{0, title_height}, page.size - glm::vec2{0, title_height + foot_height}};
}

bool run_foot(MenuFrame& frame, const std::vector<Prompt>& prompts, std::string_view back_label) {
  const Area page = page_area(frame.canvas);
  glm::vec2 at{page.corner.x, page.bottom() - 10};
  const Area back{at - glm::vec2{8, 16}, {frame.canvas.width_of(back_label, Font::body) + 56, 32}};
  at.x +=
      draw_prompt(frame, at, {{Action::back}, back_label}, frame.points_at(back) ? colour::friendly : colour::quiet);
  for (const Prompt& prompt : prompts) at.x += draw_prompt(frame, at, prompt, colour::quiet);
  if (!frame.pressed(Action::back) && !frame.clicks(back)) return false;
  frame.sound = sound::Tick::back;
  return true;
}

Area draw_dialog(const Canvas& canvas, std::string_view title, std::string_view detail, float spare_height) {
  constexpr float width = 480;
  constexpr float padding = 28;
  const float words = 44 + line_height * static_cast<float>(canvas.wrapped(detail, Font::body, width).size());
  const glm::vec2 size{width, words + spare_height};
  const Area inside{canvas.centre() - size / 2.F, size};
  canvas.box({0, 0}, canvas.size(), faded(colour::shade, 0.7F));
  draw_plate(canvas, inside.grown(glm::vec2(padding)), faded(colour::friendly, 0.6F), 0.97F);
  canvas.text(inside.corner + glm::vec2{0, 8}, canvas.fitted(capitals(title), Font::menu, width), {Font::menu});
  canvas.paragraph(inside.corner + glm::vec2{0, 44}, width, detail, {.colour = colour::quiet});
  return {inside.corner + glm::vec2{0, words}, {width, spare_height}};
}

void Page::ask(Question question) {
  question_ = std::move(question);
  answers_.focus_on(0);
}

void Page::open_tab(std::size_t tab) {
  tab_ = tab;
  menu_.focus_on(0);
}

void Page::run_tabs(MenuFrame& frame, glm::vec2 at, const std::vector<std::string>& tabs) {
  const Canvas& canvas = frame.canvas;
  std::size_t wanted = tab_;
  if (frame.pressed(Action::next_tab)) wanted = (tab_ + 1) % tabs.size();
  if (frame.pressed(Action::previous_tab)) wanted = (tab_ + tabs.size() - 1) % tabs.size();
  at.x += draw_caps(canvas, at, frame.actions, {{Action::previous_tab}}, Align::left) + 4;
  for (std::size_t tab = 0; tab < tabs.size(); ++tab) {
    const std::string name = capitals(tabs[tab]);
    const Area area{at - glm::vec2{0, 16}, {canvas.width_of(name, Font::label) + 26, 32}};
    if (frame.clicks(area)) wanted = tab;
    if (tab == tab_) canvas.box({area.corner.x + 8, area.bottom() - 2}, {area.size.x - 16, 2}, colour::friendly);
    const bool lit = tab == tab_ || frame.points_at(area);
    canvas.text(area.centre(), name, {Font::label, lit ? colour::ink : faded(colour::quiet, 0.6F), Align::centre});
    at.x = area.right();
  }
  draw_caps(canvas, at + glm::vec2{8, 0}, frame.actions, {{Action::next_tab}}, Align::left);
  if (wanted == tab_) return;
  open_tab(wanted);
  frame.sound = sound::Tick::move;
}

void Page::run_question(MenuFrame& frame) {
  // Taken out, so that an answer may ask another question.
  Question question = *std::exchange(question_, std::nullopt);
  const float height = answers_.row_height() * static_cast<float>(question.answers.size());
  frame.sound.reset();
  answers_.run(frame, draw_dialog(frame.canvas, question.title, question.detail, height), question.answers);
  if (frame.pressed(Action::back)) {
    frame.sound = sound::Tick::back;
  } else if (frame.sound != sound::Tick::confirm) {
    question_ = std::move(question);
  }
}

bool Page::run(MenuFrame& frame, const PageContent& content) {
  const Canvas& canvas = frame.canvas;
  const bool was_deaf = frame.deaf;
  const bool asking = question_.has_value();
  frame.deaf = was_deaf || asking;

  const Area page = page_area(canvas);
  const float rows_width = page.size.x * content.rows_share;
  draw_backdrop(canvas, page.corner.x + rows_width, content.dimming);
  Area body = draw_title(canvas, content.title, content.kicker);
  const glm::vec2 tabs_at = body.corner + glm::vec2{0, 8};
  if (!content.tabs.empty()) body = body.below(tabs_height);

  if (content.aside) content.aside(body.right_of(rows_width + 40));
  const Area rows{body.corner, {rows_width, body.size.y - help_height}};
  menu_.run(frame, rows, content.rows);
  if (menu_.focus() < content.rows.size()) {
    canvas.paragraph({rows.corner.x, rows.bottom() + 14}, page.size.x * std::max(content.rows_share, 0.6F),
                     content.rows[menu_.focus()].help, {.colour = colour::quiet}, 2);
  }
  if (!content.tabs.empty()) run_tabs(frame, tabs_at, content.tabs);
  const bool gone_back = run_foot(frame, content.prompts, content.back_label);

  frame.deaf = was_deaf;
  if (asking) run_question(frame);
  return !gone_back;
}

}  // namespace myriad::ui
