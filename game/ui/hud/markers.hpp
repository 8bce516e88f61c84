#pragma once

#include "game/ui/paint/lens.hpp"
#include "game/ui/scene.hpp"

namespace myriad::ui {

/// Where the arrow to something out of view stands: on an ellipse that clears the gauges and the panels.
glm::vec2 edge_point(glm::vec2 canvas_size, glm::vec2 way);

/// Marks the few things that matter: the target, the objective, threats, the wing and the nearest enemies.
class Markers {
 public:
  void draw(const Scene& scene, const Lens& lens);

 private:
  void draw_target(const Scene& scene, const Lens& lens, const match::Marker& target) const;

  sim::Target target_;
  float seconds_on_target_ = 0;
};

}  // namespace myriad::ui
