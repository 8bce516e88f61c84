#include "game/ui/hud/gauges.hpp"

#include <format>

#include "game/ui/paint/shapes.hpp"

namespace myriad::ui {
namespace {

constexpr float inner_radius = 138;
constexpr float outer_radius = 146;
constexpr float half_sweep = 21;
constexpr float low_share = 0.3F;
/// A gauge with nothing to say steps back.
constexpr float resting_opacity = 0.8F;

struct Gauge {
  std::string_view label;
  float share;
  Colour colour;
  bool resting;
};

/// `side` is -1 on the left and 1 on the right. The outer gauge is named above the pair, and the inner one below.
void draw_pair(const Canvas& canvas, glm::vec2 centre, float side, const Gauge& outer, const Gauge& inner) {
  canvas.glow(centre + glm::vec2{side * (outer_radius + 8), 0}, {76, 116}, faded(colour::shade, 0.3F));
  const auto draw = [&](const Gauge& gauge, float radius, float width, float label_angle) {
    const Canvas ink = canvas.faded(gauge.resting ? resting_opacity : 1);
    draw_gauge(ink, {centre, radius, side * (90 + half_sweep), side * (90 - half_sweep)}, gauge.share, gauge.colour,
               width);
    ink.text(centre + bearing(side * label_angle) * outer_radius - glm::vec2{side * 6, 0}, gauge.label,
             {Font::caption, gauge.colour, side < 0 ? Align::right : Align::left});
  };
  draw(outer, outer_radius, 2, 90 - half_sweep - 5);
  draw(inner, inner_radius, 3, 90 + half_sweep + 4);
}

void draw_speed(const Canvas& canvas, glm::vec2 at, const match::Hud& hud) {
  canvas.text(at - glm::vec2{0, 7}, std::format("{:.0f}", glm::length(hud.velocity)), {.align = Align::right});
  const Colour tint = hud.drifting ? colour::goal : colour::quiet;
  canvas.text(at + glm::vec2{0, 9}, hud.drifting ? "DRIFT" : "M/S", {Font::caption, tint, Align::right});
}

void draw_power(const Canvas& canvas, glm::vec2 at, sim::Power power) {
  constexpr std::array systems{sim::Power::engines, sim::Power::guns, sim::Power::shields};
  constexpr std::array<std::string_view, 3> initials{"E", "G", "S"};
  for (std::size_t system = 0; system < systems.size(); ++system) {
    const bool favoured = power == systems[system];
    const int pips = favoured ? 4 : power == sim::Power::balanced ? 2 : 1;
    const Colour tint = favoured ? colour::goal : colour::quiet;
    const float left = at.x + 12 * static_cast<float>(system);
    for (int pip = 0; pip < 4; ++pip) {
      canvas.box({left, at.y - 4 * static_cast<float>(pip)}, {8, 2}, pip < pips ? tint : colour::track);
    }
    canvas.text({left + 5, at.y + 10}, initials[system], {Font::caption, tint, Align::centre});
  }
}

}  // namespace

void draw_gauges(const Scene& scene, glm::vec2 centre) {
  const match::Hud& hud = scene.hud();
  const Canvas& canvas = scene.canvas;
  const bool hot = hud.heat > 1 - low_share;
  draw_pair(canvas, centre, -1,
            {"SHIELD", hud.shield, hud.shield > 0.02F ? colour::friendly : colour::danger, hud.shield >= 1},
            {"HULL", hud.hull, hud.hull > low_share ? colour::ink : colour::danger, hud.hull >= 1});
  draw_pair(canvas, centre, 1, {"BOOST", hud.boost, colour::friendly, hud.boost >= 1},
            {hud.overheated ? "OVERHEATED" : "HEAT", hud.heat,
             hud.overheated ? colour::danger
             : hot          ? colour::hostile
                            : colour::ink,
             hud.heat <= 0});
  draw_speed(canvas, centre - glm::vec2{outer_radius + 12, 0}, hud);
  draw_power(canvas, centre + glm::vec2{outer_radius + 12, 0}, hud.power);
}

}  // namespace myriad::ui
