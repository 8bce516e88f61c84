#include "game/ui/controls/helm.hpp"

#include <algorithm>
#include <utility>

namespace myriad::ui {
namespace {

constexpr float stick_radians_per_second = 2.2F;
/// A stick slows down over the target, which makes it easier to stay there.
constexpr float stick_friction = 0.65F;
/// Pushing a stick forward always rolls it a little.
constexpr float roll_slack = 0.15F;

constexpr auto presses = std::to_array<std::pair<Action, sim::Press>>({
    {Action::flare, sim::Press::flare},
    {Action::target_ahead, sim::Press::target_ahead},
    {Action::target_attacker, sim::Press::target_attacker},
    {Action::target_objective, sim::Press::target_objective},
    {Action::power_engines, sim::Press::power_engines},
    {Action::power_guns, sim::Press::power_guns},
    {Action::power_shields, sim::Press::power_shields},
    {Action::wing_attack, sim::Press::wing_attack},
    {Action::wing_cover, sim::Press::wing_cover},
    {Action::focus, sim::Press::focus},
});

sim::Presses presses_of(const Actions& actions, sim::Power power) {
  sim::Presses made;
  for (const auto& [action, press] : presses) {
    if (actions.pressed(action)) made.add(press);
  }
  if (actions.pressed(Action::power_balanced)) {
    if (power == sim::Power::engines) made.add(sim::Press::power_engines);
    if (power == sim::Power::guns) made.add(sim::Press::power_guns);
    if (power == sim::Power::shields) made.add(sim::Press::power_shields);
  }
  return made;
}

/// While the wheel is open, the stick that flies points at it.
float stick_axis(const Actions& actions, Action negative, Action positive) {
  return actions.held(Action::wheel) ? 0 : actions.axis(negative, positive);
}

glm::vec2 gain_of(float sensitivity, bool invert) { return {sensitivity, invert ? -sensitivity : sensitivity}; }

}  // namespace

void Helm::turn(const Actions& actions, const match::Hud& hud, float real_seconds, const settings::Settings& settings) {
  const glm::vec2 stick{actions.axis(Action::aim_left, Action::aim_right),
                        actions.axis(Action::aim_up, Action::aim_down)};
  const float stick_rate = stick_radians_per_second * (hud.on_target ? stick_friction : 1);
  const glm::vec2 right_and_down =
      actions.frame().mouse_motion * gain_of(settings.mouse_sensitivity, settings.mouse_invert) *
          radians_per_mouse_count +
      stick * gain_of(settings.stick_sensitivity, settings.stick_invert) * stick_rate * real_seconds;
  const float push = stick_axis(actions, Action::roll_left, Action::roll_right);
  const float roll =
      (push - std::clamp(push, -roll_slack, roll_slack)) / (1 - roll_slack) * hud.roll_rate * real_seconds;

  // One rotation about the aim's own axes: there is no pole, and a steady turn is the same in any number of frames.
  const glm::vec3 rotation{-right_and_down.y, -right_and_down.x, -roll};
  aim_ = glm::normalize(aim_ * glm::angleAxis(glm::length(rotation), direction_or(rotation, {0, 1, 0})));
}

sim::Command Helm::steer(const Actions& actions, const match::Hud& hud, float real_seconds,
                         const settings::Settings& settings) {
  if (hud.autopilot) {
    take_over(hud);
  } else {
    turn(actions, hud, real_seconds, settings);
  }

  sim::Command command{.aim = aim_};
  if (hud.death) {
    for (const ClassChoice& choice : class_choices) {
      if (actions.pressed(choice.action)) command.next_class = choice.ship_class;
    }
    return command;
  }
  command.throttle = stick_axis(actions, Action::slower, Action::faster);
  command.boost = actions.held(Action::boost);
  command.drift = actions.held(Action::drift);
  command.guns = actions.held(Action::guns);
  command.lock = actions.held(Action::missile);
  command.presses = presses_of(actions, hud.power);
  return command;
}

}  // namespace myriad::ui
