#pragma once

#include <memory>
#include <string_view>

#include "game/ui/screens/flight.hpp"

namespace myriad::ui {

struct InterfaceOptions {
  FlightSettings flight;
  bool overlay = false;
  view::Culling culling;
};

/// All that the player sees over a battle and does to it: the screens, the gamepad's wheel and the debug overlay.
class Interface {
 public:
  explicit Interface(const InterfaceOptions& settings);
  ~Interface();

  /// What the player has been taught, and the choice of camera, last from one battle to the next. `screen` opens after
  /// the first frame of flight, or for `inspect` once the overlay's plots have filled. `person` is false when a
  /// scripted pilot has the seat.
  void begin_battle(ScreenId screen = ScreenId::flight, bool person = true);

  /// Call before the battle is drawn. It may add the wheel's choice to the scene's actions.
  Wishes steer(Scene& scene);
  void draw(const Scene& scene, const render::Camera& camera, const view::ViewStatistics& statistics);

  std::string_view screen_name() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace myriad::ui
