#include "game/ui/controls/orbit_rig.hpp"

#include <algorithm>
#include <cmath>

#include "game/ui/paint/context.hpp"

namespace myriad::ui {
namespace {

constexpr float glide_out_seconds = 1.4F;
constexpr float glide_home_seconds = 0.7F;
/// The glide starts as an orbit of a point this far ahead of the other camera.
constexpr float home_distance = 25;
constexpr float nearest = 18;
constexpr float easing_per_second = 10;

constexpr float degrees_per_count = 0.25F;
constexpr float orbit_degrees_per_second = 110;
constexpr float steepest_degrees = 88;
constexpr float zoom_per_notch = 0.18F;
constexpr float zoom_per_second = 1.6F;
/// As a share of the distance, so that it looks the same at any zoom.
constexpr float pan_per_second = 0.7F;

}  // namespace

view::Orbit orbit_facing(const glm::vec3& heading, const glm::vec3& centre, float distance, float pitch_degrees) {
  return {centre, distance, glm::degrees(std::atan2(-heading.x, -heading.z)), pitch_degrees};
}

void turn_and_zoom(view::Orbit& orbit, const Actions& actions, float seconds) {
  glm::vec2 turn{actions.axis(Action::orbit_left, Action::orbit_right),
                 actions.axis(Action::orbit_up, Action::orbit_down)};
  turn *= orbit_degrees_per_second * seconds;
  if (actions.held(Action::drag)) turn += actions.frame().mouse_motion * degrees_per_count;
  orbit.yaw_degrees -= turn.x;
  orbit.pitch_degrees = std::clamp(orbit.pitch_degrees + turn.y, -steepest_degrees, steepest_degrees);

  const float notches = cursor_is_on_a_panel() ? 0 : actions.frame().scroll;
  orbit.distance *=
      std::exp(actions.axis(Action::zoom_in, Action::zoom_out) * zoom_per_second * seconds - notches * zoom_per_notch);
}

void OrbitRig::begin(const Pose& from, const view::Orbit& orbit) {
  home_ = from;
  goal_ = now_ = orbit;
  centre_lag_ = {0, 0, 0};
  progress_ = 0;
}

bool OrbitRig::steer(const Scene& scene, float reach) {
  turn_and_zoom(goal_, scene.actions, scene.seconds);
  goal_.distance = std::clamp(goal_.distance, nearest, reach);

  const glm::vec3 push{scene.actions.axis(Action::pan_left, Action::pan_right), 0,
                       scene.actions.axis(Action::pan_forward, Action::pan_back)};
  const glm::quat heading = glm::angleAxis(glm::radians(goal_.yaw_degrees), glm::vec3{0, 1, 0});
  recentre(
      glm::clamp(goal_.centre + heading * push * (goal_.distance * pan_per_second * scene.seconds), -reach, reach));
  return push != glm::vec3(0);
}

void OrbitRig::recentre(const glm::vec3& centre) {
  centre_lag_ += goal_.centre - centre;
  goal_.centre = centre;
}

Pose OrbitRig::advance(float seconds) {
  const float kept = std::exp(-easing_per_second * seconds);
  centre_lag_ *= kept;
  now_ = {goal_.centre + centre_lag_, goal_.distance * std::pow(now_.distance / goal_.distance, kept),
          glm::mix(goal_.yaw_degrees, now_.yaw_degrees, kept), glm::mix(goal_.pitch_degrees, now_.pitch_degrees, kept)};
  progress_ = std::min(progress_ + seconds / glide_out_seconds, 1.F);
  return pose();
}

Pose OrbitRig::retreat(const Pose& home, float seconds) {
  home_ = home;
  progress_ = std::max(progress_ - seconds / glide_home_seconds, 0.F);
  return pose();
}

Pose OrbitRig::pose() const {
  // The distance grows by a steady factor and the centre moves only as fast, so what was in view stays in view.
  const float eased = glm::smoothstep(0.F, 1.F, progress_);
  const float distance = home_distance * std::pow(now_.distance / home_distance, eased);
  const glm::vec3 centre =
      glm::mix(to_world(home_, {0, 0, -home_distance}), now_.centre, eased * std::min(distance / now_.distance, 1.F));
  const glm::quat orientation = glm::slerp(home_.orientation, view::pose_of(now_).orientation, eased);
  return {centre - forward_of(orientation) * distance, orientation};
}

}  // namespace myriad::ui
