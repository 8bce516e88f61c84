#pragma once

#include "game/ui/controls/orbit_rig.hpp"
#include "game/ui/menu/page.hpp"
#include "game/ui/screens/screen.hpp"

namespace myriad::ui {

/// The outcome, the player's figures and what they earned. The camera circles the wreck that decided the battle, or
/// else the player's ship.
class ResultsScreen : public Screen {
 public:
  void enter(const Scene& scene, const Lens& lens) override;
  void steer(const Scene& scene, Wishes& wishes) override;
  void draw(const Scene& /*scene*/, const Lens& /*lens*/) override {}

 private:
  void film(const Scene& scene, Wishes& wishes);

  Menu menu_;
  OrbitRig rig_;
  bool following_ = false;
  float seconds_ = 0;
};

}  // namespace myriad::ui
