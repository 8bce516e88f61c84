#include "game/ui/overlay/inspect.hpp"

#include "engine/collision/census.hpp"
#include "game/sim/movers.hpp"
#include "game/sim/stage.hpp"
#include "game/ui/controls/pointer.hpp"
#include "game/ui/controls/prompts.hpp"
#include "game/ui/overlay/anatomy.hpp"

namespace myriad::ui {

namespace {

const match::ShipView* most_crowded_near(const Scene& scene, const glm::vec3& point, sim::ShipId except) {
  const collision::Space& space = scene.snapshot.movers->space;
  std::array<collision::Neighbour, 200> room;
  const match::ShipView* crowded = nullptr;
  std::size_t most = 0;
  for (const collision::Neighbour& near :
       space.nearest(point, scene.snapshot.stage->arena_radius, {sim::layer::all_craft}, room)) {
    const match::ShipView& ship = scene.snapshot.ships[near.body];
    const std::size_t mates = cellmates_of(space, near.body).size();
    if (mates > most && !ship.gone && ship.id != except) {
      most = mates;
      crowded = &ship;
    }
  }
  return crowded;
}

}  // namespace

void InspectScreen::enter(const Scene& scene, const Lens& lens) {
  lens_ = lens;
  // A ship that is alone in its cells has little to show.
  const match::ShipView* ship = match::find_ship(scene.snapshot, scene.hud().ship);
  if (ship == nullptr || cellmates_of(scene.snapshot.movers->space, *scene.snapshot.ship_rows.find(ship->id)).empty()) {
    if (const match::ShipView* crowded = most_crowded_near(scene, scene.hud().pose.position, {})) ship = crowded;
  }
  picked_ = ship != nullptr ? ship->id : sim::ShipId{};
  following_ = true;
  running_ = false;
  view::Orbit orbit = orbit_facing(forward_of(lens.camera.pose.orientation), scene.hud().pose.position, 160, 22);
  orbit.yaw_degrees += 25;
  rig_.begin(lens.camera.pose, orbit);
}

void InspectScreen::steer(const Scene& scene, Wishes& wishes) {
  const Actions& actions = scene.actions;
  if (actions.pressed(Action::play)) running_ = !running_;
  if (actions.pressed(Action::step) || actions.frame().interrupted) running_ = false;
  // Bodies are tested where they end a tick, so the battle is never held between two.
  const bool between_ticks = !running_ && scene.snapshot.blend < 1;
  wishes.pace = {.speed = running_ ? 1.F : 0.F, .step = actions.pressed(Action::step) || between_ticks};

  const match::ShipView* chosen = pointer_pressed(scene) ? ship_at_pointer(scene, lens_) : nullptr;
  if (actions.pressed(Action::find_crowd)) chosen = most_crowded_near(scene, rig_.goal().centre, picked_);
  if (chosen != nullptr) {
    picked_ = chosen->id;
    following_ = true;
    rig_.recentre(chosen->pose.position);
  }
  if (rig_.steer(scene, 3 * scene.snapshot.stage->arena_radius)) following_ = false;
  if (const match::ShipView* ship = match::find_ship(scene.snapshot, picked_); ship != nullptr && following_) {
    rig_.goal().centre = scene.pose_of(*ship).position;
  }
  wishes.view.free_camera = rig_.advance(scene.seconds);

  if (actions.pressed(Action::inspect) || actions.pressed(Action::overlay) || actions.pressed(Action::back)) {
    wishes.next_screen = ScreenId::flight;
  }
}

void InspectScreen::draw(const Scene& scene, const Lens& lens) {
  lens_ = lens;
  scene.canvas.box({0, 0}, scene.canvas.size(), faded(colour::shade, 0.5F));
  if (const auto row = scene.snapshot.ship_rows.find(picked_)) draw_anatomy(scene, lens, *row);
  draw_pointer(scene);
  draw_prompts(scene.canvas, {scene.canvas.centre().x, scene.canvas.size().y - margin}, scene.actions,
               {{{Action::select}, "Pick a ship"},
                {{Action::find_crowd}, "Find a crowd"},
                {{Action::orbit_left}, "Orbit"},
                {{Action::pan_forward, Action::pan_left, Action::pan_back, Action::pan_right}, "Move"},
                {{Action::zoom_in, Action::zoom_out}, "Zoom"},
                {{Action::step}, "One tick"},
                {{Action::play}, running_ ? "Hold" : "Run"},
                {{Action::back}, "Fly"}});
}

}  // namespace myriad::ui
