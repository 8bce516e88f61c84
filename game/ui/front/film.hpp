#pragma once

#include "engine/core/random.hpp"
#include "game/match/snapshot.hpp"
#include "game/view/battle_view.hpp"

namespace myriad::ui {

/// Films a battle for the title screen: slow passes of capital ships, and close shots of pilots in the thick of it.
/// The subject keeps to the right of the picture, clear of the menu.
class Film {
 public:
  /// Sets the request's camera.
  void direct(const match::Snapshot& snapshot, float real_seconds, view::ViewRequest& request);
  /// From 0 to 1: the picture dips to black at each cut.
  float darkness() const;

 private:
  void cut(const match::Snapshot& snapshot);

  Random random_{1};
  std::size_t shots_ = 0;
  float seconds_ = 0;
  float lasts_ = 0;
  sim::ShipId subject_;
  float radius_ = 0;
  /// The subject's place, and a heading that lags its own.
  Pose mount_;
  glm::vec3 velocity_{0};
};

}  // namespace myriad::ui
