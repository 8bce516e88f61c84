#include "game/ui/hud/radar.hpp"

#include <algorithm>
#include <cmath>

#include "game/ui/hud/nearby.hpp"
#include "game/ui/paint/shapes.hpp"

namespace myriad::ui {
namespace {

constexpr float radar_radius = 62;
/// Anything further stands on the rim.
constexpr float rim_range = 2500;
constexpr float craft_range = 1400;
constexpr float capital_range = 9000;
constexpr std::size_t craft_a_side = 28;

void draw_dial(const Canvas& canvas, glm::vec2 centre, const Lens& lens) {
  const float half_view = glm::degrees(std::atan(lens.camera.tan_half_angle.x));
  const auto rim = [&](float share) { return centre + bearing(half_view * share) * radar_radius; };
  canvas.disc(centre, radar_radius, faded(colour::shade, 0.55F));
  canvas.fill({centre, rim(-1), rim(-0.6F), rim(-0.2F), rim(0.2F), rim(0.6F), rim(1)}, faded(colour::ink, 0.06F));
  canvas.arc({centre, radar_radius}, faded(colour::quiet, 0.45F));
  canvas.arc({centre, radar_radius, -half_view, half_view}, colour::quiet);
  canvas.arc({centre, radar_radius / 2}, faded(colour::track, 0.6F));
}

}  // namespace

glm::vec2 radar_point(const glm::vec3& local) {
  const float reach = std::sqrt(std::min(glm::length(local) / rim_range, 1.F));
  return glm::vec2(direction_or({local.x, local.z, 0}, {0, -1, 0})) * reach;
}

void draw_radar(const Scene& scene, const Lens& lens) {
  const match::Hud& hud = scene.hud();
  const Canvas& canvas = scene.canvas;
  const glm::vec2 centre{margin + radar_radius, canvas.size().y - margin - radar_radius};
  const Pose frame{hud.pose.position, lens.camera.pose.orientation};
  const auto place = [&](const glm::vec3& position) {
    return centre + radar_point(to_local(frame, position)) * radar_radius;
  };
  draw_dial(canvas, centre, lens);

  for (const sim::Side side : {hud.side, sim::opponent_of(hud.side)}) {
    const bool friendly = side == hud.side;
    for (const match::ShipView* ship : nearest_craft(scene, side, craft_range, craft_a_side)) {
      draw_blip(canvas.faded(friendly ? 0.6F : 0.9F), place(ship->pose.position), 1.5F, friendly);
    }
  }
  for (const match::CapitalView& capital : scene.snapshot.capitals) {
    const match::ShipView& ship = scene.snapshot.ships[capital.row];
    const bool carrier = scene.type_of(ship).ship_class == content::ShipClass::carrier;
    if (glm::distance(ship.pose.position, frame.position) > (carrier ? capital_range : rim_range)) continue;
    draw_badge(canvas, place(ship.pose.position), carrier ? 5 : 2.8F, ship.side == hud.side, carrier ? 1.5F : 1);
  }
  for (const match::Threat& threat : hud.threats) {
    const glm::vec2 at = place(threat.position);
    draw_dart(canvas, at, direction_or({centre - at, 0}, {0, 1, 0}), 3.5F, colour::danger);
  }
  if (hud.objective) draw_hexagon(canvas, place(hud.objective->position), 4.5F, colour::goal);
  if (hud.target) {
    // Its stalk points up if it is above the aim, and down if below.
    const glm::vec2 at = place(hud.target->position);
    const float rise = direction_or(to_local(frame, hud.target->position), {0, 0, 0}).y;
    canvas.line({at, at - glm::vec2{0, rise * 14}}, colour::ink);
    draw_diamond(canvas, at, 4, colour::ink);
  }
  draw_dart(canvas, centre, {0, -1}, 4, colour::ink);
}

}  // namespace myriad::ui
