#include "game/ui/hud/panels.hpp"

#include <algorithm>
#include <cmath>
#include <format>
#include <utility>

#include "game/ui/hud/mission.hpp"
#include "game/ui/paint/shapes.hpp"
#include "game/ui/paint/words.hpp"

namespace myriad::ui {
namespace {

/// `way` is -1 for the fleet on the left and 1 for the one on the right.
void draw_fleet(const Scene& scene, sim::Side side, float way) {
  constexpr float length = 190;
  constexpr float gap = 12;
  const Canvas& canvas = scene.canvas;
  const sim::Strength& fleet = scene.snapshot.fleets[side];
  const bool friendly = side == scene.hud().side;
  const Colour tint = side_colour(friendly);
  const Align inner = way < 0 ? Align::right : Align::left;
  const Align outer = way < 0 ? Align::left : Align::right;
  const auto at = [&](float out, float down) {
    return glm::vec2{canvas.centre().x + way * (gap + out), margin + down};
  };

  const float ships =
      static_cast<float>(fleet.ships + fleet.reserves) / static_cast<float>(std::max(fleet.at_start, 1U));
  const float left = way < 0 ? length : 0;
  const bool has_carriers = fleet.carriers_at_start > 0;
  draw_bar(canvas, at(left, 6), {length, 3}, has_carriers ? fleet.carrier_health : ships, tint, inner);
  if (has_carriers) draw_bar(canvas, at(left, 12), {length, 1}, ships, faded(tint, 0.7F), inner);
  draw_blip(canvas, at(length + 11, 8), 3.5F, friendly);

  const std::string carriers = fleet.carriers_at_start == 1 ? "CARRIER" : std::format("{} CARRIERS ·", fleet.carriers);
  canvas.text(at(0, -4),
              has_carriers ? std::format("{} {:.0f}%", carriers, std::ceil(fleet.carrier_health * 100))
                           : capitals(scene.snapshot.mission->fleets[side].title),
              {Font::caption, tint, inner});
  canvas.text(at(length, -4), grouped(fleet.ships), {Font::caption, colour::quiet, outer});
}

}  // namespace

void draw_fleets(const Scene& scene) {
  if (scene.hud().mission.wave) return draw_wave(scene);
  // A mission that is all script has no fleets to weigh.
  if (scene.snapshot.mission->ships == 0)
    return draw_shade(scene.canvas, {scene.canvas.centre().x, margin + 32}, {380, 50});
  draw_shade(scene.canvas, {scene.canvas.centre().x, margin}, {380, 76});
  draw_fleet(scene, scene.hud().side, -1);
  draw_fleet(scene, sim::opponent_of(scene.hud().side), 1);
}

void draw_advice(const Scene& scene) {
  const match::Advice advice = scene.hud().advice;
  const bool urgent = advice == match::Advice::return_to_battle || advice == match::Advice::evade_missile;
  const Colour tint = urgent ? colour::ink : advice == match::Advice::repair ? colour::repair : colour::goal;
  scene.canvas.text({scene.canvas.centre().x, margin + 32}, instruction_of(scene.hud()),
                    {Font::body, tint, Align::centre});
}

void draw_briefing(const Scene& scene) {
  constexpr float lasts = 5.5F;
  const float seconds = content::to_seconds(scene.snapshot.tick);
  // The campaign has had its briefing.
  if (seconds >= lasts || scene.snapshot.mission->chapter) return;
  const Canvas canvas = scene.canvas.faded(fade_in_and_out(seconds, lasts));
  const glm::vec2 at{canvas.centre().x, std::max(canvas.centre().y - 200, 104.F)};
  draw_shade(canvas, at + glm::vec2{0, 14}, {520, 80});
  canvas.text(at, capitals(scene.snapshot.mission->title), {.font = Font::menu, .align = Align::centre});
  canvas.paragraph(at + glm::vec2{0, 28}, 780, scene.snapshot.mission->briefing, {.align = Align::centre}, 2);
}

void draw_score(const Scene& scene) {
  const match::Hud& hud = scene.hud();
  const Canvas& canvas = scene.canvas;
  const glm::vec2 corner{canvas.size().x - margin, margin + 2};
  draw_shade(canvas, corner, {150, 76});
  const float width = canvas.text(corner, grouped(hud.record.score), {.font = Font::figure, .align = Align::right});
  if (scene.snapshot.timeline.rewound)
    canvas.text(corner - glm::vec2{width + 10, 0}, "REWOUND", {Font::caption, colour::hostile, Align::right});
  draw_lives(scene);
  if (hud.multiplier <= 1) return;
  constexpr float bar_width = 44;
  draw_bar(canvas, corner + glm::vec2{-bar_width, 22}, {bar_width, 2}, hud.multiplier_time, colour::goal, Align::right);
  canvas.text(corner + glm::vec2{-bar_width - 8, 23}, std::format("×{}", hud.multiplier),
              {Font::body, colour::goal, Align::right});
}

void draw_stores(const Scene& scene) {
  constexpr float width = 84;
  constexpr float row_height = 21;
  constexpr glm::vec2 upward{0, -1};
  const match::Hud& hud = scene.hud();
  const Canvas& canvas = scene.canvas;

  glm::vec2 at = canvas.size() - glm::vec2{margin + width, margin + 4 * row_height - 14};
  draw_shade(canvas, at + glm::vec2{20, 44}, {230, 120});
  const auto begin_row = [&](std::string_view label, Colour tint = colour::quiet) {
    canvas.text(at - glm::vec2{10, 0}, capitals(label), {Font::caption, tint, Align::right});
    return std::exchange(at, at + glm::vec2{0, row_height});
  };
  const auto pip = [&](glm::vec2 row, std::uint32_t index, std::uint32_t count) {
    return row + glm::vec2{4 + static_cast<float>(index) * std::min(width / static_cast<float>(count), 14.F), 0};
  };

  // A row is left out if the ship has nothing of its kind, and more than fit as symbols are a number.
  const auto draw_ammunition = [&](std::string_view label, Colour tint, std::uint32_t count, std::uint32_t capacity,
                                   const auto& draw_symbol) {
    constexpr std::uint32_t max_symbol_count = 10;
    if (capacity == 0) return;
    const glm::vec2 row = begin_row(label, tint);
    if (capacity > max_symbol_count) {
      canvas.text(row, std::format("{} / {}", count, capacity), {.colour = count > 0 ? colour::ink : colour::quiet});
      return;
    }
    for (std::uint32_t index = 0; index < capacity; ++index)
      draw_symbol(pip(row, index, capacity), index < count ? colour::ink : colour::track);
  };
  const std::array has_row{hud.missile_capacity > 0, hud.flare_capacity > 0, !hud.wing.empty()};
  at.y += row_height * static_cast<float>(std::ranges::count(has_row, false));

  draw_ammunition(hud.missile_title, hud.can_lock ? colour::ink : colour::quiet, hud.missiles, hud.missile_capacity,
                  [&](glm::vec2 centre, Colour tint) { draw_dart(canvas, centre, upward, 5.5F, tint); });
  draw_ammunition("Flares", colour::quiet, hud.flares, hud.flare_capacity,
                  [&](glm::vec2 centre, Colour tint) { canvas.disc(centre, 2.5F, tint); });
  if (const auto wingmen = static_cast<std::uint32_t>(hud.wing.size()); wingmen > 0) {
    const glm::vec2 wing = begin_row(hud.wing_order == sim::WingOrder::attack ? "Wing attacks" : "Wing covers");
    for (std::uint32_t index = 0; index < wingmen; ++index)
      draw_badge(canvas, pip(wing, index, wingmen), 3, true, 1.5F);
  }
  const Colour focus = hud.focusing || hud.focus >= 1 ? colour::goal : colour::quiet;
  draw_bar(canvas, begin_row("Focus", focus) - glm::vec2{0, 1}, {width, 3}, hud.focus, focus);
}

void draw_target_name(const Scene& scene) {
  const std::optional<match::Marker>& target = scene.hud().target;
  if (!target) return;
  const glm::vec2 at{margin + 136, scene.canvas.size().y - margin - 7};
  draw_shade(scene.canvas, at + glm::vec2{44, 0}, {140, 54});
  scene.canvas.text(at - glm::vec2{0, 17}, "TARGET", {Font::caption, colour::quiet});
  scene.canvas.text(at, target->title, {.colour = side_colour(target->friendly)});
}

}  // namespace myriad::ui
