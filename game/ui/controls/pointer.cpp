#include "game/ui/controls/pointer.hpp"

#include <algorithm>
#include <limits>

#include "game/ui/paint/context.hpp"
#include "game/ui/paint/shapes.hpp"

namespace myriad::ui {
namespace {

bool uses_gamepad(const Scene& scene) { return scene.actions.frame().device == input::Device::gamepad; }

}  // namespace

glm::vec2 pointer_of(const Scene& scene) { return uses_gamepad(scene) ? scene.canvas.centre() : scene.cursor(); }

void draw_pointer(const Scene& scene) {
  if (uses_gamepad(scene)) draw_cross(scene.canvas, scene.canvas.centre(), 4, 10, colour::ink, 1.5F);
}

bool pointer_pressed(const Scene& scene) {
  return scene.actions.pressed(Action::select) && (uses_gamepad(scene) || !cursor_is_on_a_panel());
}

const match::ShipView* ship_at_pointer(const Scene& scene, const Lens& lens) {
  constexpr float slack = 12;
  const match::ShipView* nearest = nullptr;
  float least = std::numeric_limits<float>::infinity();
  for (const match::ShipView& ship : scene.snapshot.ships) {
    const auto at = lens.find(ship.pose.position);
    if (ship.gone || !at) continue;
    const float reach = 0.6F * lens.apparent(scene.type_of(ship).radius, ship.pose.position) + slack;
    const float range = glm::distance(ship.pose.position, lens.camera.pose.position);
    if (glm::distance(*at, pointer_of(scene)) < reach && range < least) {
      least = range;
      nearest = &ship;
    }
  }
  return nearest;
}

}  // namespace myriad::ui
