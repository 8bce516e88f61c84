#pragma once

#include "game/ui/controls/helm.hpp"
#include "game/ui/hud/coach.hpp"
#include "game/ui/hud/head_up_display.hpp"
#include "game/ui/screens/screen.hpp"

namespace myriad::ui {

struct FlightSettings {
  view::CameraMode camera = view::CameraMode::chase;
  /// Without it there are no results either, so that the end of a battle can be filmed.
  bool hud = true;
};

class FlightScreen : public Screen {
 public:
  explicit FlightScreen(const FlightSettings& settings) : settings_(settings) {}

  void enter(const Scene& scene, const Lens& lens) override;
  void steer(const Scene& scene, Wishes& wishes) override;
  void draw(const Scene& scene, const Lens& lens) override;

  /// With a scripted pilot in the seat the mouse stays free, and nothing is taught or offered.
  void seat(bool person) { person_ = person; }
  view::CameraMode camera() const { return settings_.camera; }

 private:
  FlightSettings settings_;
  bool person_ = true;
  Helm helm_;
  HeadUpDisplay display_;
  Coach coach_;
};

}  // namespace myriad::ui
