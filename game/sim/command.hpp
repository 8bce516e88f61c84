#pragma once

#include <cstdint>
#include <optional>

#include "engine/core/maths.hpp"
#include "game/sim/ids.hpp"

namespace myriad::sim {

enum class Press : std::uint8_t {
  flare,
  target_ahead,
  target_attacker,
  target_objective,
  /// Pressing the one that is on balances the power again.
  power_engines,
  power_guns,
  power_shields,
  wing_attack,
  wing_cover,
  /// Turns slow motion on or off.
  focus,
};

class Presses {
 public:
  void add(Press press) { bits_ |= bit(press); }
  void add(Presses others) { bits_ |= others.bits_; }
  bool has(Press press) const { return (bits_ & bit(press)) != 0; }

 private:
  static std::uint32_t bit(Press press) { return 1U << static_cast<std::uint32_t>(press); }
  std::uint32_t bits_ = 0;
};

/// Sends a friendly squadron, and all others whose leaders are within `radius` of its own, at an enemy ship or part.
/// With no target they go back to their jobs.
struct Order {
  SquadronId squadron = no_squadron;
  float radius = 0;
  Target target;
};

/// All that a seat can do in one tick.
struct Command {
  /// Where the pilot looks, in the world's frame. The ship turns and rolls after it at its own rates. It is absolute
  /// so that the owner can turn it every frame, whatever the frame rate and the time scale.
  glm::quat aim = no_rotation;
  /// -1 is slow, 0 cruises and 1 is full speed.
  float throttle = 0;

  // Held.
  bool boost = false;
  bool drift = false;
  bool guns = false;
  /// Locks while held, and launches when let go with a lock.
  bool lock = false;
  /// An AI pilot minds the ship meanwhile, out of the fight, and the rest of what is held is ignored.
  bool hands_off = false;

  // Acted on once.
  Presses presses;
  /// The small class to fly from the next life on.
  std::optional<content::ShipClass> next_class;
  /// A friendly small ship to take over.
  ShipId jump_into;
  Order order;
  /// Takes one of the upgrades on offer, by its place among them.
  std::optional<std::uint8_t> upgrade;
};

}  // namespace myriad::sim
