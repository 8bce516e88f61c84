#pragma once

#include "game/ui/paint/lens.hpp"
#include "game/ui/scene.hpp"
#include "game/ui/wishes.hpp"

namespace myriad::ui {

/// One way of showing the battle and taking input. Each frame it steers, then the battle is drawn, and then it draws.
class Screen {
 public:
  virtual ~Screen() = default;

  /// `lens` is the last frame's.
  virtual void enter(const Scene& scene, const Lens& lens) = 0;
  virtual void steer(const Scene& scene, Wishes& wishes) = 0;
  virtual void draw(const Scene& scene, const Lens& lens) = 0;
};

}  // namespace myriad::ui
