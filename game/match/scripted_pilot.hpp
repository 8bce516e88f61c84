#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/core/random.hpp"
#include "game/match/hud.hpp"
#include "game/match/options.hpp"
#include "game/sim/command.hpp"

namespace myriad::match {

/// Stands in for a person. It sees only the HUD, sees it late, and moves the aim with a hand of limited speed that
/// shakes. The idle pilot touches nothing.
class ScriptedPilot {
 public:
  ScriptedPilot(PilotKind kind, std::uint64_t seed);

  /// Call it once a tick, with the HUD as it is now.
  sim::Command fly(const Hud& now);

  struct Skill {
    sim::Tick reaction_ticks = 0;
    /// Of the aim, in radians, and how fast the hand turns it, in radians a second.
    float shake = 0;
    float hand_speed = 0;
    /// It fires when the aim is within this angle of the lead marker.
    float trigger_angle = 0;
    /// It uses missiles, power, drift and its wing, minds the heat, and fights off its attackers.
    bool expert = false;
  };

 private:
  /// Each of these returns where to aim.
  glm::vec3 decide(const Hud& seen, sim::Command& command);
  glm::vec3 fly_to(const Hud& seen, sim::Command& command, const glm::vec3& place);
  glm::vec3 dock(const Hud& seen, sim::Command& command);
  glm::vec3 attack(const Hud& seen, sim::Command& command);
  glm::vec3 dogfight(const Hud& seen, sim::Command& command);
  glm::vec3 strike(const Hud& seen, sim::Command& command);
  glm::vec3 shoot(const Hud& seen, sim::Command& command);
  glm::vec3 jink(const Hud& seen, const glm::vec3& heading);
  glm::vec3 commit_to(const glm::vec3& heading, float seconds);

  void share_power(const Hud& seen, sim::Command& command, bool attacking);
  /// Tries the controls that a lesson names, and takes an upgrade.
  void read_screen(const Hud& seen, sim::Command& command);
  /// A pick-up that is worth leaving the fight for.
  const PickupView* find_prize(const Hud& seen) const;

  /// Presses no key twice before it can have seen what the last press did.
  void press(sim::Command& command, sim::Press key);
  /// Where something that it saw will have got to by now, from where its own ship will have.
  glm::vec3 offset_to(const Hud& seen, const glm::vec3& position, const glm::vec3& velocity = {}) const;
  void move_hand(const glm::vec3& wanted);

  PilotKind kind_;
  Skill skill_;
  Random random_;
  /// The last HUDs, as a ring.
  std::vector<Hud> memory_;
  sim::Tick tick_ = 0;
  sim::Tick next_press_ = 0;
  glm::quat aim_ = no_rotation;
  glm::vec3 tremor_{0};
  /// A break or a pull-out, which it flies to the end.
  glm::vec3 heading_{0};
  sim::Tick committed_until_ = 0;
  glm::vec3 jink_{0};
  /// It is on an attack run.
  bool running_in_ = false;
  /// The way through a hangar that it is lined up on.
  std::optional<glm::vec3> tunnel_;
};

}  // namespace myriad::match
