#pragma once

#include "game/ui/controls/orbit_rig.hpp"
#include "game/ui/screens/screen.hpp"

namespace myriad::ui {

/// The debug overlay with the battle held: step by tick, fly a free camera, and pick a ship to see how it is tested.
class InspectScreen : public Screen {
 public:
  void enter(const Scene& scene, const Lens& lens) override;
  void steer(const Scene& scene, Wishes& wishes) override;
  void draw(const Scene& scene, const Lens& lens) override;

 private:
  OrbitRig rig_;
  Lens lens_;
  sim::ShipId picked_;
  bool following_ = false;
  bool running_ = false;
};

}  // namespace myriad::ui
