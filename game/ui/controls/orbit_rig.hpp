#pragma once

#include "game/ui/scene.hpp"
#include "game/view/orbit.hpp"

namespace myriad::ui {

/// An orbit whose camera looks the same way as `heading` does, seen from above.
view::Orbit orbit_facing(const glm::vec3& heading, const glm::vec3& centre, float distance, float pitch_degrees);

/// Turns an orbit by dragging or with the right stick, and zooms it.
void turn_and_zoom(view::Orbit& orbit, const Actions& actions, float seconds);

/// A free camera that circles a point. It glides out of the camera before it, and can glide back.
class OrbitRig {
 public:
  void begin(const Pose& from, const view::Orbit& orbit);

  /// Turns, zooms and pans, out to `reach` metres. Returns whether the player panned, which ends any following.
  bool steer(const Scene& scene, float reach);
  /// Where the camera is heading for. It eases after changes, except that it keeps up with a centre that moves.
  view::Orbit& goal() { return goal_; }
  /// Moves the centre to something else, smoothly.
  void recentre(const glm::vec3& centre);

  Pose advance(float seconds);
  /// In place of `advance`: glides towards `home`, which may move.
  Pose retreat(const Pose& home, float seconds);
  /// 0 at the other camera, and 1 in orbit.
  float progress() const { return progress_; }

 private:
  Pose pose() const;

  Pose home_;
  view::Orbit goal_;
  view::Orbit now_;
  glm::vec3 centre_lag_{0};
  float progress_ = 0;
};

}  // namespace myriad::ui
