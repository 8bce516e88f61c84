#include "game/ui/hud/mission.hpp"

#include <algorithm>
#include <cmath>
#include <format>
#include <utility>

#include "engine/core/text.hpp"
#include "game/settings/action_table.hpp"
#include "game/ui/controls/prompts.hpp"
#include "game/ui/paint/shapes.hpp"
#include "game/ui/paint/words.hpp"

namespace myriad::ui {
namespace {

using sim::Status;

constexpr float decided_lingers = 5;

/// Such as "2 / 8   1:05". Empty if there is nothing to count.
std::string figures_of(const match::Goal& goal) {
  std::vector<std::string> figures;
  if (goal.total > 1) figures.push_back(std::format("{} / {}", goal.count, goal.total));
  if (goal.seconds_left) figures.push_back(clock_text(std::ceil(*goal.seconds_left)));
  return join_strings(figures, "   ");
}

bool is_instruction(const match::Goal& goal, const match::Hud& hud) {
  return goal.status == Status::open && goal.text == hud.instruction;
}

/// A sign that is empty, ticked or crossed, so that the colour is not the only sign.
void draw_status(const Canvas& canvas, glm::vec2 at, const match::Goal& goal, Colour tint) {
  if (goal.status == Status::done)
    return canvas.line({at + glm::vec2{-5, 0}, at + glm::vec2{-1, 4}, at + glm::vec2{6, -5}}, tint, 2);
  if (goal.status == Status::failed) return draw_cross(canvas, at, 0, 4, tint, 2);
  if (goal.bonus) return draw_diamond(canvas, at, 4.5F, tint);
  draw_hexagon(canvas, at, 5.5F, tint, 1.5F);
}

/// Returns the height.
float draw_goal(const Canvas& canvas, glm::vec2 at, float width, const match::Goal& goal) {
  const bool open = goal.status == Status::open;
  const Colour mark = !open        ? (goal.status == Status::done ? colour::repair : colour::danger)
                      : goal.bonus ? colour::friendly
                                   : colour::goal;
  draw_status(canvas, at + glm::vec2{6, 0}, goal, mark);
  at.x += 20;
  const std::string text = std::format("{}{}", goal.bonus ? "Bonus: " : "", goal.text);
  const float height = canvas.paragraph(at, width - 20, text,
                                        {.colour = !open        ? mark
                                                   : goal.bonus ? colour::quiet
                                                                : colour::ink},
                                        2);
  const std::string figures = figures_of(goal);
  if (!open || (figures.empty() && !goal.health)) return height + 4;

  at.y += height - 4;
  if (!figures.empty()) at.x += 12 + canvas.text(at, figures, {Font::caption, mark});
  if (goal.health)
    draw_bar(canvas, at - glm::vec2{0, 1}, {100, 3}, *goal.health,
             *goal.health < 0.3F ? colour::danger : colour::friendly);
  return height + 20;
}

}  // namespace

float draw_goals(const Canvas& canvas, const Area& area, const match::Hud& hud, bool all) {
  float height = 0;
  for (const match::Goal& goal : hud.mission.goals) {
    const bool open = goal.status == Status::open;
    if (!open && !all && goal.age > decided_lingers) continue;
    if (!all && is_instruction(goal, hud) && !goal.health) continue;
    if (height + 2 * line_height > area.size.y) break;
    const Canvas ink = canvas.faded(all ? 1 : open ? goal.age / 0.3F : decided_lingers - goal.age);
    const glm::vec2 at = area.corner + glm::vec2{0, height};
    if (!all) draw_shade(ink, at + glm::vec2{area.size.x / 3, 8}, {area.size.x * 0.8F, 44});
    height += draw_goal(ink, at, area.size.x, goal);
  }
  return height;
}

std::string instruction_of(const match::Hud& hud) {
  const auto goal =
      std::ranges::find_if(hud.mission.goals, [&](const match::Goal& each) { return is_instruction(each, hud); });
  const std::string figures = goal != hud.mission.goals.end() && !goal->health ? figures_of(*goal) : "";
  return std::string(hud.instruction) + (figures.empty() ? "" : "  ·  " + figures);
}

void draw_radio(const Scene& scene) {
  const std::optional<match::Radio>& radio = scene.hud().mission.radio;
  if (!radio) return;
  const Canvas canvas = scene.canvas.faded(fade_in_and_out(radio->age, radio->seconds));
  const float room = std::min(canvas.size().x - 520, 580.F);
  const std::vector<std::string_view> lines = canvas.wrapped(radio->text, Font::body, room);
  const std::string speaker = capitals(radio->speaker);
  float width = canvas.width_of(speaker, Font::caption) + 40;
  for (const std::string_view line : lines) width = std::max(width, canvas.width_of(line, Font::body));

  const float height = 34 + line_height * static_cast<float>(std::min<std::size_t>(lines.size(), 4));
  const Area plate{{canvas.centre().x - width / 2 - 16, canvas.size().y - margin - 34 - height}, {width + 32, height}};
  const Colour tint = side_colour(!radio->hostile);
  draw_plate(canvas, plate, faded(tint, 0.3F), 0.66F);
  canvas.box(plate.corner, {3, height}, tint);
  glm::vec2 at = plate.corner + glm::vec2{16, 16};
  canvas.paragraph(at + glm::vec2{0, 21}, room, radio->text, {}, 4);
  at.x += canvas.text(at, speaker, {Font::caption, tint}) + 8;
  for (const float rate : {11.F, 17.F, 7.F, 13.F, 19.F}) {
    const float level = 2 + 8 * std::abs(std::sin(rate * radio->age / 2));
    canvas.box(at - glm::vec2{0, level / 2}, {2, level}, tint);
    at.x += 4;
  }
}

std::vector<Phrase> phrases_of(std::string_view prompt) {
  // Stands where a control goes.
  constexpr char seam = '\x1f';
  std::vector<Action> actions;
  const std::string text = content::fill_prompt(prompt, [&](std::string_view name) {
    const std::optional<Action> action = name == "aim" ? Action::aim_left : settings::action_named(name);
    if (!action) return std::string(name);
    actions.push_back(*action);
    return std::string(1, seam);
  });
  std::vector<Phrase> phrases;
  std::string_view rest = text;
  for (const Action action : actions) {
    phrases.push_back({std::string(rest.substr(0, rest.find(seam))), action});
    rest.remove_prefix(rest.find(seam) + 1);
  }
  phrases.push_back({std::string(rest)});
  return phrases;
}

void draw_lesson(const Scene& scene) {
  const std::vector<Phrase> phrases = phrases_of(scene.hud().mission.prompt);
  const auto draw = [&](const Canvas& canvas, glm::vec2 at) {
    for (const auto& [words, action] : phrases) {
      at.x += canvas.text(at, words);
      if (!action) continue;
      const float caps = draw_caps(canvas, at + glm::vec2{1, 0}, scene.actions, {{*action}}, Align::left);
      at.x += caps > 0 ? caps - 2 : canvas.text(at, "(not bound)", {.colour = colour::hostile});
    }
    return at.x;
  };
  const float width = draw(scene.canvas.faded(0), {0, 0});
  if (width == 0) return;
  const glm::vec2 at{scene.canvas.centre().x - width / 2, margin + 68};
  draw_plate(scene.canvas, {at - glm::vec2{16, 18}, {width + 32, 36}}, faded(colour::goal, 0.55F), 0.7F);
  draw(scene.canvas, at);
}

void draw_wave(const Scene& scene) {
  const match::WaveView& wave = *scene.hud().mission.wave;
  const Canvas& canvas = scene.canvas;
  const glm::vec2 at{canvas.centre().x, margin + 2};
  draw_shade(canvas, at, {300, 76});
  canvas.text(at - glm::vec2{12, 0}, std::format("WAVE {}", wave.number), {Font::menu, colour::ink, Align::right});
  canvas.box(at - glm::vec2{1, 10}, {1, 20}, colour::quiet);
  if (wave.starts_in) {
    canvas.text(at + glm::vec2{12, 0}, std::format("IN {:.0f}", std::ceil(*wave.starts_in)),
                {Font::menu, colour::goal});
  } else {
    canvas.text(at + glm::vec2{12, 0}, std::format("{} LEFT", wave.enemies), {Font::menu, colour::hostile});
  }
}

void draw_lives(const Scene& scene) {
  constexpr std::uint32_t most_shown = 9;
  const std::uint32_t lives = std::min(scene.hud().mission.lives.value_or(0), most_shown);
  glm::vec2 at{scene.canvas.size().x - margin - 6, margin + 50};
  for (std::uint32_t life = 0; life < lives; ++life, at.x -= 15)
    draw_dart(scene.canvas, at, {0, -1}, 7, colour::friendly);
  if (lives > 0)
    scene.canvas.text(at + glm::vec2{2, -1}, lives == 1 ? "LAST SHIP" : "SHIPS",
                      {Font::caption, colour::quiet, Align::right});
}

PickupLook look_of(content::PickupKind kind) {
  constexpr std::array<PickupLook, content::pickup_names.size()> looks{
      {{"Repair", "Mends your hull.", colour::repair},
       {"Missiles", "Refills missiles and flares.", colour::ink},
       {"Focus", "Charges your slow motion.", colour::friendly},
       {"Multiplier", "Takes the multiplier to its top.", colour::goal}}};
  return looks[std::to_underlying(kind)];
}

}  // namespace myriad::ui
