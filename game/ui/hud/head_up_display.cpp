#include "game/ui/hud/head_up_display.hpp"

#include <algorithm>
#include <cmath>
#include <format>

#include "game/ui/controls/prompts.hpp"
#include "game/ui/hud/death.hpp"
#include "game/ui/hud/gauges.hpp"
#include "game/ui/hud/mission.hpp"
#include "game/ui/hud/panels.hpp"
#include "game/ui/hud/radar.hpp"
#include "game/ui/paint/shapes.hpp"
#include "game/ui/paint/words.hpp"

namespace myriad::ui {
namespace {

void draw_reticle(const Scene& scene, const Lens& lens, glm::vec2 at) {
  const match::Hud& hud = scene.hud();
  const Canvas& canvas = scene.canvas;
  const Colour tint = hud.overheated ? colour::danger : colour::ink;
  const float radius = hud.on_target ? 9 : 13;
  canvas.disc(at, 2.4F, faded(colour::shade, 0.4F));
  canvas.disc(at, 1.4F, tint);
  for (const float side : {-1.F, 1.F}) {
    canvas.arc({at, radius, side * 50, side * 130}, tint, 1.6F);
    canvas.line({at + glm::vec2{side * radius, 0}, at + glm::vec2{side * (radius + 7), 0}}, tint, 1.6F);
  }

  // In a hard turn the nose trails the aim, and the guns with it.
  const Pose ship = scene.own_pose();
  if (const auto nose = lens.find(ship.position + forward_of(ship.orientation) * hud.convergence)) {
    draw_cross(canvas.faded(0.7F * glm::smoothstep(30.F, 80.F, glm::distance(*nose, at))), *nose, 1.5F, 4.5F,
               colour::ink);
  }
}

/// Only the most urgent is shown.
void draw_warning(const Scene& scene) {
  constexpr float collision_seconds = 1.3F;
  const match::Hud& hud = scene.hud();
  const glm::vec2 at{scene.canvas.centre().x, std::max(scene.canvas.centre().y - 186, 134.F)};
  const auto warn = [&](const std::string& text) {
    const Canvas& canvas = scene.canvas;
    const float pulse =
        scene.settings.flashes ? 0.8F + 0.2F * std::cos(10 * content::to_seconds(scene.snapshot.tick)) : 1;
    const float half = canvas.width_of(text, Font::body) / 2 + 16;
    const Colour band = faded(colour::alarm, pulse);
    canvas.gradient(at - glm::vec2{half + 70, 13}, {half + 70, 26}, faded(band, 0), band);
    canvas.gradient(at - glm::vec2{0, 13}, {half + 70, 26}, band, faded(band, 0));
    canvas.text(at, text, {.align = Align::centre});
    for (const float side : {-1.F, 1.F})
      draw_dart(canvas.faded(pulse), at + glm::vec2{side * half, 0}, {-side, 0}, 5, colour::ink);
  };

  const auto missile = std::ranges::find(hud.threats, match::ThreatKind::missile, &match::Threat::kind);
  if (hud.obstacle && hud.obstacle->seconds < collision_seconds) {
    warn("COLLISION AHEAD");
  } else if (missile != hud.threats.end()) {
    warn("MISSILE  " + distance_text(missile->range));
    if (hud.flares > 0) draw_prompts(scene.canvas, at + glm::vec2{0, 29}, scene.actions, {{{Action::flare}, "Flare"}});
  } else if (hud.turn_back_seconds) {
    warn(*hud.turn_back_seconds > 0 ? std::format("LEAVING THE BATTLE  {:.0f}", std::ceil(*hud.turn_back_seconds))
                                    : "TURNING BACK");
  }
}

}  // namespace

void HeadUpDisplay::draw(const Scene& scene, const Lens& lens, const glm::quat& aim) {
  const match::Hud& hud = scene.hud();
  const auto reticle = lens.find(scene.own_pose().position + forward_of(aim) * hud.convergence);
  const glm::vec2 centre = reticle && !hud.death ? *reticle : scene.canvas.centre();
  feedback_.update(scene);
  const float goals =
      draw_goals(scene.canvas, {{margin, margin}, {std::min(scene.canvas.centre().x - 260, 330.F), 230}}, hud, false);
  feedback_.draw(scene, lens, centre, margin - 4 + goals);
  draw_fleets(scene);
  draw_score(scene);
  if (hud.death) return draw_death(scene, lens);

  draw_gauges(scene, centre);
  markers_.draw(scene, lens);
  if (reticle) draw_reticle(scene, lens, *reticle);
  draw_advice(scene);
  draw_briefing(scene);
  draw_radar(scene, lens);
  draw_target_name(scene);
  draw_stores(scene);
  draw_radio(scene);
  draw_lesson(scene);
  draw_warning(scene);
}

}  // namespace myriad::ui
