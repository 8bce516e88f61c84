#pragma once

#include <optional>

#include "engine/collision/queries.hpp"
#include "engine/render/camera.hpp"
#include "game/view/camera/camera_mode.hpp"
#include "game/view/look/looks.hpp"

namespace myriad::view {

/// What a camera follows, at the moment that is drawn.
struct Subject {
  Pose pose;
  glm::vec3 velocity{0};
  glm::quat aim = no_rotation;
  /// A person's aim is followed at once. Any other is smoothed.
  bool live_aim = true;
  float radius = 1;
  /// The pilot's eye, in the ship's frame.
  glm::vec3 cockpit{0};
  /// 0 at cruising speed and 1 at full boost. Below 0 when slower.
  float rush = 0;
  /// Changes with each new ship, where the camera cuts instead of moving.
  std::uint32_t life = 0;
  bool dead = false;
  std::optional<glm::vec3> killer;
};

struct CameraWish {
  CameraMode mode = CameraMode::chase;
  float field_of_view_degrees = 60;
  float aspect = 1;
  /// From 0 to 1.
  float shake = 1;
  /// Whether speed widens the view, pulls the camera back and makes it tremble.
  bool speed_effects = true;
};

/// The camera of one seat. All its lags decay with time and not with frames, so it feels the same at any frame rate.
class SeatCamera {
 public:
  explicit SeatCamera(const CameraTuning& tuning) : tuning_(tuning) {}

  /// It stays out of the bodies that `solids` has on `layers`.
  render::Camera follow(const Subject& subject, const CameraWish& wish, float seconds, const collision::Queries& solids,
                        collision::Layers layers);

  /// Shakes it, by up to 1.
  void jolt(float strength);

 private:
  /// Where it would like to be, if nothing were in the way.
  Pose wanted_pose(const Subject& subject, CameraMode mode) const;
  Pose watch_death(const Subject& subject, float seconds) const;
  glm::quat tremor(float share) const;

  CameraTuning tuning_;
  std::optional<std::uint32_t> life_;
  Pose wanted_;
  glm::quat aim_ = no_rotation;
  float rush_ = 0;
  /// The way that the ship is going, in the aim's frame, and the same with a lag.
  glm::vec3 course_{0};
  glm::vec3 slip_{0};
  /// The share of the way out to the wanted pose that is free.
  float boom_ = 1;
  float trauma_ = 0;
  float clock_ = 0;
};

}  // namespace myriad::view
