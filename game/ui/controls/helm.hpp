#pragma once

#include "game/match/hud.hpp"
#include "game/settings/settings.hpp"
#include "game/sim/command.hpp"
#include "game/ui/controls/action.hpp"

namespace myriad::ui {

inline constexpr float radians_per_mouse_count = 0.0016F;

/// The controls that choose the next ship while the player has none.
struct ClassChoice {
  Action action;
  content::ShipClass ship_class;
};
inline constexpr std::array<ClassChoice, 3> class_choices{{
    {Action::power_engines, content::ShipClass::interceptor},
    {Action::power_guns, content::ShipClass::fighter},
    {Action::power_shields, content::ShipClass::bomber},
}};

/// Turns a person's actions into commands. It owns the aim and turns it every frame by the player's clock, so the
/// aim never waits for a tick and does not slow down with the battle.
class Helm {
 public:
  sim::Command steer(const Actions& actions, const match::Hud& hud, float real_seconds,
                     const settings::Settings& settings);

  /// For whenever something else has been flying the ship.
  void take_over(const match::Hud& hud) { aim_ = hud.aim; }
  const glm::quat& aim() const { return aim_; }

 private:
  void turn(const Actions& actions, const match::Hud& hud, float real_seconds, const settings::Settings& settings);

  glm::quat aim_ = no_rotation;
};

}  // namespace myriad::ui
