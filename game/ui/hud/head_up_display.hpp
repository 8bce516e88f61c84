#pragma once

#include "game/ui/hud/feedback.hpp"
#include "game/ui/hud/markers.hpp"

namespace myriad::ui {

class HeadUpDisplay {
 public:
  /// `aim` is the one that the camera follows.
  void draw(const Scene& scene, const Lens& lens, const glm::quat& aim);

 private:
  Markers markers_;
  Feedback feedback_;
};

}  // namespace myriad::ui
