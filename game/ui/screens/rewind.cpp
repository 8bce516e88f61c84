#include "game/ui/screens/rewind.hpp"

#include <algorithm>
#include <cmath>
#include <format>
#include <utility>

#include "game/sim/stage.hpp"
#include "game/ui/controls/pointer.hpp"
#include "game/ui/controls/prompts.hpp"
#include "game/ui/hud/panels.hpp"
#include "game/ui/paint/shapes.hpp"
#include "game/ui/screens/timeline.hpp"

namespace myriad::ui {
namespace {

constexpr sim::Tick jump_ticks = 5 * sim::ticks_per_second;
constexpr int lowest_gear = -4;
constexpr int highest_gear = 3;

sim::Tick jump_back(sim::Tick tick) { return tick - std::min(tick, jump_ticks); }

}  // namespace

void RewindScreen::enter(const Scene& scene, const Lens& lens) {
  *this = {};
  lens_ = lens;
  playing_ = true;
  const sim::Tick now = scene.snapshot.winner == sim::Winner::none ? scene.snapshot.tick : scene.snapshot.end_tick;
  goal_ = jump_back(jump_back(now));
}

void RewindScreen::steer_time(const Scene& scene, Wishes& wishes) {
  const Actions& actions = scene.actions;
  const sim::Tick now = scene.snapshot.tick;
  const sim::Tick end = scene.snapshot.timeline.end;
  if (actions.pressed(Action::play)) playing_ = !playing_;
  if (actions.pressed(Action::step) || actions.frame().interrupted) playing_ = false;
  if (actions.pressed(Action::play_faster)) gear_ = std::min(gear_ + 1, highest_gear);
  if (actions.pressed(Action::play_slower)) gear_ = std::max(gear_ - 1, lowest_gear);

  if (actions.pressed(Action::earlier)) goal_ = jump_back(goal_.value_or(now));
  if (actions.pressed(Action::later)) goal_ = std::min(goal_.value_or(now) + jump_ticks, end);
  dragging_ = actions.held(Action::click) &&
              (dragging_ || (actions.pressed(Action::click) && !hidden_ && is_on_timeline(scene)));
  if (dragging_) goal_ = tick_at_cursor(scene);

  // Going back cancels a seek, or else returns to the present.
  if (actions.pressed(Action::back) || actions.pressed(Action::pause)) {
    leaving_ = !goal_;
    goal_ = leaving_ ? std::optional(end) : std::nullopt;
    playing_ = false;
    wishes.sound = sound::Tick::back;
  }
  if (goal_) goal_ = std::max(*goal_, scene.snapshot.timeline.start);
  if (goal_ == now) goal_.reset();

  wishes.pace.seek = goal_;
  if (goal_ || dragging_) return;
  if (leaving_) {
    wishes.next_screen = scene.debrief == nullptr ? ScreenId::pause : ScreenId::results;
  } else if (actions.pressed(Action::take_controls) && scene.snapshot.winner == sim::Winner::none) {
    wishes.pace.take_over = true;
    wishes.next_screen = ScreenId::flight;
    wishes.sound = sound::Tick::confirm;
  } else if (now < end) {
    wishes.pace.speed = playing_ ? std::exp2(static_cast<float>(gear_)) : 0;
    wishes.pace.step = actions.pressed(Action::step);
  }
}

void RewindScreen::follow(const Scene& scene, sim::ShipId ship) {
  const match::ShipView* view = match::find_ship(scene.snapshot, ship);
  const glm::vec3 centre = view != nullptr ? view->pose.position : scene.hud().pose.position;
  const float distance = view != nullptr ? 2.5F * scene.type_of(*view).radius + 30 : 45;
  rig_.begin(lens_.camera.pose, orbit_facing(centre - lens_.camera.pose.position, centre, distance, 12));
  camera_ = Camera::following;
  followed_ = ship;
}

void RewindScreen::steer_camera(const Scene& scene, Wishes& wishes) {
  const match::ShipView* picked = pointer_pressed(scene) && !dragging_ ? ship_at_pointer(scene, lens_) : nullptr;
  const bool switched = scene.actions.pressed(Action::next_camera);
  if (picked != nullptr) {
    follow(scene, picked->id);
  } else if (camera_ == Camera::pilot && (switched || scene.actions.pressed(Action::drag))) {
    follow(scene, {});
  } else if (switched) {
    camera_ = camera_ == Camera::following ? Camera::free : Camera::pilot;
  }
  if (camera_ == Camera::pilot) return;

  if (rig_.steer(scene, 3 * scene.snapshot.stage->arena_radius)) camera_ = Camera::free;
  const match::ShipView* ship = match::find_ship(scene.snapshot, followed_ ? followed_ : scene.hud().ship);
  if (camera_ == Camera::following && ship != nullptr) rig_.goal().centre = scene.pose_of(*ship).position;
  wishes.view.free_camera = rig_.advance(scene.seconds);
}

void RewindScreen::steer(const Scene& scene, Wishes& wishes) {
  if (scene.actions.pressed(Action::hide_interface)) hidden_ = !hidden_;
  steer_time(scene, wishes);
  steer_camera(scene, wishes);
}

void RewindScreen::draw(const Scene& scene, const Lens& lens) {
  lens_ = lens;
  if (hidden_) return;
  const Canvas& canvas = scene.canvas;
  const glm::vec2 foot{canvas.centre().x, canvas.size().y - margin};
  canvas.glow(foot, {canvas.size().x * 0.8F, 190}, faded(colour::shade, 0.85F));
  draw_shade(canvas, {margin + 50, margin}, {150, 56});
  canvas.text({margin, margin}, "REWIND", {.font = Font::menu});
  draw_fleets(scene);
  draw_score(scene);
  draw_timeline(scene, goal_);
  if (camera_ != Camera::pilot) draw_pointer(scene);

  const std::string speed = gear_ < 0 ? std::format("Speed 1/{}", 1 << -gear_) : std::format("Speed ×{}", 1 << gear_);
  std::vector<Prompt> prompts{{{Action::play}, playing_ ? "Hold" : "Play"},
                              {{Action::earlier, Action::later}, "5 seconds"},
                              {{Action::play_slower, Action::play_faster}, speed}};
  if (scene.snapshot.winner == sim::Winner::none)
    prompts.push_back({{Action::take_controls}, "Fly from here, for no score or medal"});
  prompts.push_back({{Action::back}, goal_ && !dragging_ ? "Cancel" : "Back"});
  draw_prompts(canvas, foot - glm::vec2{0, 28}, scene.actions, prompts);

  constexpr std::array<std::string_view, 3> cameras{"Pilot's camera", "Following camera", "Free camera"};
  draw_prompts(canvas.faded(0.7F), foot, scene.actions,
               {{{Action::next_camera}, cameras[std::to_underlying(camera_)]},
                {{Action::select}, "Follow a ship"},
                {{Action::orbit_left}, "Orbit"},
                {{Action::hide_interface}, "Hide this"},
                {{Action::save_picture}, "Save a picture"}});
}

}  // namespace myriad::ui
