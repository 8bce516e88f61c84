#include "game/ui/screens/flight.hpp"

#include <algorithm>

#include "game/progress/career.hpp"
#include "game/ui/screens/upgrade.hpp"

namespace myriad::ui {

namespace {

using view::CameraMode;

bool teaches(const content::Mission& mission) {
  return std::ranges::any_of(mission.script.objectives,
                             [](const content::Objective& goal) { return !goal.prompt.empty(); });
}

}  // namespace

void FlightScreen::enter(const Scene& scene, const Lens& /*lens*/) {
  helm_.take_over(scene.hud());
  display_ = {};
}

void FlightScreen::steer(const Scene& scene, Wishes& wishes) {
  const Actions& actions = scene.actions;
  if (actions.pressed(Action::cockpit_view)) {
    settings_.camera = settings_.camera == CameraMode::cockpit ? CameraMode::chase : CameraMode::cockpit;
  }
  if (person_)
    teaches(*scene.snapshot.mission) ? coach_.watch(actions) : coach_.update(actions, scene.hud(), scene.seconds);

  wishes.command = helm_.steer(actions, scene.hud(), scene.seconds, scene.settings);
  // Elsewhere the ship is chosen in the hangar.
  if (!progress::is_skirmish(*scene.snapshot.mission)) wishes.command.next_class.reset();
  wishes.pace.speed = 1;
  wishes.capture_mouse = person_;
  wishes.view.mode = actions.held(Action::look_back) ? CameraMode::look_back : settings_.camera;
  if (!scene.hud().autopilot) wishes.view.aim = helm_.aim();

  if (scene.debrief != nullptr && settings_.hud) {
    wishes.next_screen = ScreenId::results;
  } else if (actions.pressed(Action::pause) || actions.frame().interrupted) {
    wishes.next_screen = ScreenId::pause;
  } else if (person_ && has_offer(scene.hud())) {
    wishes.next_screen = ScreenId::upgrade;
  } else if (actions.pressed(Action::tactical_view)) {
    wishes.next_screen = ScreenId::tactical;
  } else if (actions.pressed(Action::inspect)) {
    wishes.next_screen = ScreenId::inspect;
  }
}

void FlightScreen::draw(const Scene& scene, const Lens& lens) {
  if (!settings_.hud) return;
  display_.draw(scene, lens, helm_.aim());
  if (person_ && !scene.hud().death && !teaches(*scene.snapshot.mission)) coach_.draw(scene.canvas, scene.actions);
}

}  // namespace myriad::ui
