#pragma once

#include "game/ui/screens/screen.hpp"

namespace myriad::ui {

/// Between two waves of survival: holds the battle while the player chooses one of the upgrades on offer.
class UpgradeScreen : public Screen {
 public:
  void enter(const Scene& /*scene*/, const Lens& /*lens*/) override { *this = {}; }
  void steer(const Scene& scene, Wishes& wishes) override;
  void draw(const Scene& /*scene*/, const Lens& /*lens*/) override {}

 private:
  std::size_t focus_ = 0;
  float seconds_ = 0;
};

inline bool has_offer(const match::Hud& hud) { return hud.mission.wave && !hud.mission.wave->offer.empty(); }

}  // namespace myriad::ui
