#include "game/ui/hud/markers.hpp"

#include <algorithm>
#include <cmath>

#include "game/ui/hud/mission.hpp"
#include "game/ui/hud/nearby.hpp"
#include "game/ui/paint/shapes.hpp"
#include "game/ui/paint/words.hpp"

namespace myriad::ui {
namespace {

/// Nearer the edge than this, a thing gets an arrow and not a marker.
constexpr float inset = 24;
constexpr glm::vec2 screen_up{0, -1};

constexpr Text caption(Colour colour, Align align = Align::centre) { return {Font::caption, colour, align}; }

/// In a dogfight any enemy will do, and gold is kept for what must be that very thing.
bool has_set_objective(const match::Hud& hud) {
  return hud.objective && (is_capital(hud.objective->ship_class) || hud.advice == match::Advice::stop_bombers ||
                           hud.advice == match::Advice::mission);
}

void draw_arrow(const Scene& scene, const Lens& lens, const glm::vec3& position, Colour tint, std::string_view label,
                float depth) {
  const glm::vec2 way = lens.towards(position);
  const glm::vec2 at = edge_point(lens.size, way) - way * depth;
  draw_shade(scene.canvas, at - way * 8.F, {52, 44});
  draw_chevron(scene.canvas, at, way, 12, tint, 3);
  const glm::vec2 clearance{scene.canvas.width_of(label, Font::caption) / 2 + 14, 20};
  scene.canvas.text(at - way * clearance, label, caption(tint));
}

void draw_waypoint(const Scene& scene, const Lens& lens, const glm::vec3& position, std::string_view title,
                   Colour tint) {
  const std::string range = distance_text(glm::distance(position, scene.hud().pose.position));
  if (const auto at = lens.find(position, inset)) {
    draw_hexagon(scene.canvas, *at, 9, tint, 1.5F);
    scene.canvas.text(*at + screen_up * 20.F, capitals(title), caption(tint));
    scene.canvas.text(*at - screen_up * 20.F, range, caption(tint));
  } else {
    draw_arrow(scene, lens, position, tint, range, 38);
  }
}

/// Gates that lead into the tunnel, so that the player lines up with it.
void draw_dock(const Scene& scene, const Lens& lens, const match::Dock& dock) {
  constexpr float gate_spacing = 90;
  constexpr float gate_radius = 24;
  draw_waypoint(scene, lens, dock.mouth, "Repair", colour::repair);
  for (const float gate : {1.F, 2.F, 3.F, 4.F}) {
    const glm::vec3 position = dock.mouth - dock.inward * (gate * gate_spacing);
    const float radius = lens.apparent(gate_radius, position);
    if (const auto at = lens.find(position); at && radius > 6) {
      draw_hexagon(scene.canvas.faded(std::min(0.9F, 3 - radius / 90)), *at, radius, colour::repair, 2.2F);
    }
  }
}

void draw_threat(const Scene& scene, const Lens& lens, const match::Threat& threat) {
  const glm::vec3 position = scene.position_of(threat);
  const bool missile = threat.kind == match::ThreatKind::missile;
  if (const auto at = lens.find(position, inset)) {
    if (missile) {
      draw_diamond(scene.canvas, *at, 9, colour::danger, 2);
    } else if (!scene.hud().target || glm::distance(scene.hud().target->position, threat.position) > 1) {
      draw_dart(scene.canvas, *at + screen_up * (lens.apparent(7, position) + 10), -screen_up, 5, colour::danger);
    }
    return;
  }
  const glm::vec2 way = lens.towards(position);
  const glm::vec2 at = edge_point(lens.size, way) + way * 16.F;
  const float nearness = std::clamp(1.3F - threat.range / 1000, 0.7F, 1.F);
  draw_dart(scene.canvas.faded(nearness), at, way, missile ? 10 : 8, colour::danger);
  if (missile) scene.canvas.arc({at, 15}, colour::danger, 1.5F);
}

void draw_nearest_enemies(const Scene& scene, const Lens& lens) {
  constexpr float range = 900;
  constexpr int most = 6;
  const match::Hud& hud = scene.hud();
  int marked = 0;
  for (const match::ShipView* ship : nearest_craft(scene, sim::opponent_of(hud.side), range, 24)) {
    const glm::vec3 position = scene.pose_of(*ship).position;
    const auto at = lens.find(position, inset);
    const bool attacking = std::ranges::any_of(hud.threats, [&](const match::Threat& threat) {
      return glm::distance(threat.position, ship->pose.position) < 1;
    });
    if (!at || attacking || (hud.target && hud.target->id.ship == ship->id)) continue;
    const float opacity = std::min(0.85F, 3 * (1 - glm::distance(position, hud.pose.position) / range));
    draw_chevron(scene.canvas.faded(opacity), *at + screen_up * (lens.apparent(7, position) + 8), -screen_up, 4.5F,
                 colour::hostile);
    if (++marked == most) break;
  }
}

void draw_wingman(const Scene& scene, const Lens& lens, const match::Marker& wingman) {
  const glm::vec3 position = scene.position_of(wingman);
  if (const auto at = lens.find(position, inset)) {
    draw_badge(scene.canvas.faded(0.8F), *at + screen_up * (lens.apparent(wingman.radius, position) + 8), 3, true,
               1.5F);
  }
}

/// Another ship that the mission is about. One to protect shows its health.
void draw_mark(const Scene& scene, const Lens& lens, const match::Marker& mark) {
  const glm::vec3 position = scene.position_of(mark);
  const auto at = lens.find(position, inset);
  if (!at) return;
  const glm::vec2 above = *at + screen_up * (std::min(lens.apparent(mark.radius, position), 60.F) + 12);
  if (!mark.friendly) return draw_diamond(scene.canvas, above, 5, colour::goal, 1.5F);
  draw_badge(scene.canvas, above, 5, true, 1.5F);
  draw_bar(scene.canvas, above + glm::vec2{-14, -13}, {28, 2}, mark.hull, colour::friendly);
}

/// Only the nearest gets an arrow. One that is about to fade blinks.
void draw_pickups(const Scene& scene, const Lens& lens) {
  constexpr float blinking_seconds = 4;
  for (const match::PickupView& pickup : scene.hud().mission.pickups) {
    const auto [title, effect, tint] = look_of(pickup.kind);
    const glm::vec3 position = scene.position_of(pickup);
    if (const auto at = lens.find(position, inset)) {
      const Canvas ink = scene.canvas.faded(pickup.seconds_left < blinking_seconds && scene.settings.flashes
                                                ? 0.6F + 0.4F * std::cos(9 * pickup.seconds_left)
                                                : 1);
      draw_hexagon(ink, *at, 10, tint);
      ink.text(*at + screen_up * 20.F, capitals(title), caption(tint));
    } else if (&pickup == &scene.hud().mission.pickups.front()) {
      const glm::vec2 way = lens.towards(position);
      draw_hexagon(scene.canvas, edge_point(lens.size, way) + way * 34.F, 5, tint, 1.5F);
    }
  }
}

void draw_lead(const Scene& scene, const Lens& lens, glm::vec2 target_at) {
  const match::Hud& hud = scene.hud();
  const auto at = lens.find(match::blended(hud.lead_point, hud.target->velocity, scene.snapshot.blend));
  if (!at || !hud.in_range) return;
  constexpr float radius = 6;
  if (const float gap = glm::distance(*at, target_at); gap > 3 * radius) {
    const glm::vec2 way = (target_at - *at) / gap;
    scene.canvas.line({*at + way * (radius + 2), target_at - way * (2 * radius)}, faded(colour::ink, 0.5F));
  }
  scene.canvas.arc({*at, radius}, colour::ink, 1.8F);
  if (hud.on_target) scene.canvas.disc(*at, 3, colour::hostile);
  if (hud.record.hits == 0 && glm::distance(*at, target_at) > 4 * radius) {
    scene.canvas.text(*at + screen_up * 17.F, "AIM HERE", caption(colour::ink));
  }
}

/// Three darts that spiral in as the lock builds.
void draw_lock(const Canvas& canvas, glm::vec2 at, float radius, float lock) {
  const Colour tint = lock >= 1 ? colour::danger : colour::ink;
  for (const float angle : {0.F, 120.F, 240.F}) {
    const glm::vec2 out = bearing(angle + 150 * (1 - lock));
    draw_dart(canvas, at + out * (radius + 46 * (1 - lock) + 7), -out, 5, tint);
  }
  canvas.arc({at, radius, 0, 360 * lock}, tint, lock >= 1 ? 2 : 1);
}

}  // namespace

glm::vec2 edge_point(glm::vec2 canvas_size, glm::vec2 way) {
  const float height = canvas_size.y / 2 - 116;
  const glm::vec2 radii{std::min(canvas_size.x / 2 - 80, height * 1.7F), height};
  return canvas_size / 2.F + way / glm::length(way / radii);
}

void Markers::draw_target(const Scene& scene, const Lens& lens, const match::Marker& target) const {
  const match::Hud& hud = scene.hud();
  const Canvas& canvas = scene.canvas;
  const bool is_objective = has_set_objective(hud) && hud.objective->id == target.id;
  // Not the foes' colour, which would be lost among their trails.
  const Colour tint = is_objective ? colour::goal : target.friendly ? colour::friendly : colour::ink;
  const glm::vec3 position = scene.position_of(target);
  const auto at = lens.find(position, inset);
  if (!at) return draw_arrow(scene, lens, position, tint, distance_text(target.range), 0);

  // A new bracket closes in, which leads the eye to it.
  const float settled = std::clamp(lens.apparent(target.radius, position), 15.F, 84.F);
  draw_bracket(canvas, *at, settled + 40 * std::exp(-16 * seconds_on_target_), target.friendly, tint);
  if (hud.lock > 0) draw_lock(canvas, *at, settled * 1.42F + 3, hud.lock);
  if (!target.friendly) draw_lead(scene, lens, *at);

  constexpr float bar_width = 30;
  const glm::vec2 below = *at + glm::vec2{-bar_width / 2, settled + 5};
  if (target.shield > 0) draw_bar(canvas, below, {bar_width, 1.5F}, target.shield, colour::friendly);
  draw_bar(canvas, below + glm::vec2{0, 4}, {bar_width, 2}, target.hull, side_colour(target.friendly));
  const std::string_view note = hud.lock >= 1 ? "LOCKED" : target.invulnerable ? "PROTECTED" : "";
  canvas.text(*at + glm::vec2{0, settled + 20}, distance_text(target.range),
              caption(hud.in_range ? colour::ink : colour::quiet));
  canvas.text(*at + glm::vec2{0, settled + 34}, note, caption(hud.lock >= 1 ? colour::ink : colour::friendly));
}

void Markers::draw(const Scene& scene, const Lens& lens) {
  const match::Hud& hud = scene.hud();
  const sim::Target target = hud.target ? hud.target->id : sim::Target{};
  seconds_on_target_ = target == target_ ? seconds_on_target_ + scene.seconds : 0;
  target_ = target;

  draw_nearest_enemies(scene, lens);
  for (const match::Marker& wingman : hud.wing) draw_wingman(scene, lens, wingman);
  for (const match::Marker& mark : hud.marks) {
    if (mark.id != target && (!hud.objective || mark.id != hud.objective->id)) draw_mark(scene, lens, mark);
  }
  draw_pickups(scene, lens);
  if (hud.mission.waypoint) draw_waypoint(scene, lens, hud.mission.waypoint->position, "Waypoint", colour::goal);
  if (hud.advice == match::Advice::return_to_battle) {
    draw_waypoint(scene, lens, {0, 0, 0}, "Battle", colour::goal);
  } else if (hud.advice == match::Advice::repair && hud.dock) {
    draw_dock(scene, lens, *hud.dock);
  } else if (hud.objective && hud.objective->id != target && (has_set_objective(hud) || !target)) {
    draw_waypoint(scene, lens, scene.position_of(*hud.objective), hud.objective->title, colour::goal);
  }
  for (const match::Threat& threat : hud.threats) draw_threat(scene, lens, threat);
  if (hud.target) draw_target(scene, lens, *hud.target);
}

}  // namespace myriad::ui
