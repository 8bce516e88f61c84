#pragma once

#include "game/ui/controls/orbit_rig.hpp"
#include "game/ui/screens/screen.hpp"

namespace myriad::ui {

/// The battle so far, to scrub through and watch from anywhere, and to fly again from any moment.
class RewindScreen : public Screen {
 public:
  void enter(const Scene& scene, const Lens& lens) override;
  void steer(const Scene& scene, Wishes& wishes) override;
  void draw(const Scene& scene, const Lens& lens) override;

 private:
  enum class Camera : std::uint8_t { pilot, following, free };

  void steer_time(const Scene& scene, Wishes& wishes);
  void steer_camera(const Scene& scene, Wishes& wishes);
  void follow(const Scene& scene, sim::ShipId ship);

  /// Where the match is heading, while it is not there yet.
  std::optional<sim::Tick> goal_;
  bool dragging_ = false;
  bool leaving_ = false;
  bool playing_ = false;
  /// The speed is 2 to this power.
  int gear_ = 0;
  bool hidden_ = false;

  Camera camera_ = Camera::pilot;
  /// Unset for the player's own ship, whichever that is at the time.
  sim::ShipId followed_;
  OrbitRig rig_;
  Lens lens_;
};

}  // namespace myriad::ui
