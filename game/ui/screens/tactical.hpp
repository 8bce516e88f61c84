#pragma once

#include <vector>

#include "game/ui/controls/orbit_rig.hpp"
#include "game/ui/screens/screen.hpp"
#include "game/ui/screens/tactical_map.hpp"

namespace myriad::ui {

/// The whole battle from afar, while it goes on. Choose friendly squadrons, send them at an enemy, or fly one.
class TacticalScreen : public Screen {
 public:
  void enter(const Scene& scene, const Lens& lens) override;
  void steer(const Scene& scene, Wishes& wishes) override;
  void draw(const Scene& scene, const Lens& lens) override;

 private:
  void command(const Scene& scene, Wishes& wishes);
  void draw_choice(const Scene& scene, const Canvas& canvas, const Token* pointed) const;
  const match::SquadronView* chosen_squadron(const Scene& scene) const;

  OrbitRig rig_;
  Lens lens_;
  /// The flight camera, from the ship and in the aim's frame.
  glm::vec3 camera_offset_{0};
  bool leaving_ = false;
  std::optional<glm::vec3> pointed_at_;
  /// Its target is not used.
  sim::Order chosen_;
  /// The one ship that was clicked on, or else the chosen squadron's leader.
  sim::ShipId chosen_ship_;
};

}  // namespace myriad::ui
