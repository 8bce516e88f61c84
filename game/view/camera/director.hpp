#pragma once

#include "game/match/snapshot.hpp"
#include "game/view/battle_view.hpp"
#include "game/view/camera/seat_camera.hpp"
#include "game/view/look/cast.hpp"

namespace myriad::view {

/// Decides where a battle is seen from.
class Director {
 public:
  explicit Director(const CameraTuning& tuning) : seat_camera_(tuning) {}

  /// Hits on the seat's ship and blasts near the camera shake it.
  void observe(const match::Snapshot& snapshot);

  render::Camera frame(const match::Snapshot& snapshot, const ViewRequest& request, const Cast& cast);

  /// The ship that the last frame was seen from inside, if any.
  sim::ShipId boarded() const { return boarded_; }

  /// Of the last frame, or before the first, the seat's ship.
  glm::vec3 eye(const match::Snapshot& snapshot) const { return eye_.value_or(snapshot.huds[seat_].pose.position); }

 private:
  SeatCamera seat_camera_;
  std::size_t seat_ = 0;
  sim::ShipId boarded_;
  std::optional<glm::vec3> eye_;
};

}  // namespace myriad::view
