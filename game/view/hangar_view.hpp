#pragma once

#include <memory>

#include "engine/model/model.hpp"
#include "engine/render/camera.hpp"
#include "engine/render/quality.hpp"
#include "engine/render/sky.hpp"

namespace myriad::view {

struct HangarRequest {
  render::Viewport viewport;
  /// The turntable's angle: 0 shows the model's tail and 180 its nose.
  float yaw_degrees = 140;
  /// How far above the model the camera stands.
  float pitch_degrees = 20;
  /// At 1 the model fills the picture.
  float zoom = 1;
  /// 0 is the finest. Past the coarsest it shows the coarsest.
  int level_of_detail = 0;
  bool collision_shapes = true;
  bool hardpoints = true;
  bool wrecked = false;
  bool sky_only = false;
  /// Takes a wider view, towards the sky's planet, and adds a lamp in case the sun is behind the model.
  bool scenic = false;
  /// Where the model stands, as a share of the picture from its top left.
  glm::vec2 centre{0.5F};
};

/// Shows one model on a turntable, in the light of a battle.
class HangarView {
 public:
  /// With no model yet.
  HangarView(const render::Sky& sky, render::Quality quality);
  ~HangarView();

  void show(model::Model model, bool stone = false);

  /// Fills the viewport of the window's framebuffer.
  render::Camera draw(const HangarRequest& request);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace myriad::view
