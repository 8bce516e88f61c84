// What a seat is shown. A scripted pilot sees this and nothing else.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "engine/core/maths.hpp"
#include "game/match/mission_hud.hpp"
#include "game/sim/figures.hpp"
#include "game/sim/ids.hpp"

namespace myriad::match {

using sim::Advice;
using sim::Dock;
using sim::Obstacle;

/// A ship, part or torpedo worth marking. Its text lives as long as the content.
struct Marker {
  sim::Target id;
  /// Such as "Kestrel fighter" or "Shield generator".
  std::string_view title;
  /// Of the ship, or of the ship that carries the part.
  content::ShipClass ship_class = content::ShipClass::fighter;
  glm::vec3 position{0};
  glm::vec3 velocity{0};
  /// From a part into open space: the side to attack it from.
  glm::vec3 approach{0};
  float radius = 0;
  /// From the seat's ship.
  float range = 0;
  /// From 0 to 1.
  float shield = 0;
  float hull = 0;
  bool friendly = false;
  /// A part that cannot be harmed until others are destroyed.
  bool invulnerable = false;
};

enum class ThreatKind : std::uint8_t { ship, turret, missile };

struct Threat {
  ThreatKind kind = ThreatKind::ship;
  glm::vec3 position{0};
  glm::vec3 velocity{0};
  float range = 0;
};

/// One short line, which names no keys.
std::string_view text_of(Advice advice);

struct Death {
  glm::vec3 position{0};
  /// Unset after a crash into a rock or a wreck. The ship may be gone since.
  sim::ShipId killer;
  /// Such as "Dominion fighter" or "Asteroid", and "Pulse cannon" or "Collision".
  std::string_view killer_title;
  std::string_view cause;
  float respawn_seconds = 0;
};

/// Gauges run from 0 to 1.
struct Hud {
  sim::Side side = sim::player_side;
  /// Unset while dead, when the pose is where it died.
  sim::ShipId ship;
  content::ShipTypeId type = 0;
  Pose pose;
  glm::vec3 velocity{0};
  std::optional<Death> death;
  content::ShipClass next_class = content::ShipClass::fighter;

  /// The aim that the ship last followed.
  glm::quat aim = no_rotation;
  /// Set while a person's aim is not used: dead, just seated, being turned back, or with a scripted pilot flying.
  /// Whoever owns the aim copies `aim` meanwhile, and so takes over without a jerk.
  bool autopilot = false;
  /// How fast the roll keys should turn the aim, in radians a second.
  float roll_rate = 0;
  /// Set outside the arena: the seconds until the ship is turned back.
  std::optional<float> turn_back_seconds;

  float shield = 0;
  float hull = 0;
  float heat = 0;
  float boost = 0;
  float focus = 0;
  /// From -1 to 1.
  float throttle = 0;
  bool overheated = false;
  bool boosting = false;
  bool drifting = false;
  bool focusing = false;
  sim::Power power = sim::Power::balanced;
  /// Missiles, or a bomber's torpedoes.
  std::string_view missile_title;
  std::uint32_t missiles = 0;
  std::uint32_t flares = 0;
  /// When full, with the fitted launcher and any upgrades.
  std::uint32_t missile_capacity = 0;
  std::uint32_t flare_capacity = 0;
  /// On the target. At 1, letting go launches.
  float lock = 0;
  /// The target is in the launcher's range and cone, is of a kind that it takes, and there is something to launch.
  bool can_lock = false;

  /// The guns converge this far along the aim from the ship: draw the reticle there.
  float convergence = 0;
  std::optional<Marker> target;
  /// Where to aim to hit the target. It moves with the target's velocity.
  glm::vec3 lead_point{0};
  bool in_range = false;
  /// The aim assist has the target: shots go to the lead point.
  bool on_target = false;

  Advice advice = Advice::none;
  /// The one line that says what to do next: the advice's text, or the objective's.
  std::string_view instruction;
  std::optional<Marker> objective;
  /// A few more that the mission is about, nearest first: enemies to destroy, and friends to protect.
  std::vector<Marker> marks;
  MissionHud mission;
  std::optional<Dock> dock;
  std::optional<Obstacle> obstacle;
  /// Nearest first.
  std::vector<Threat> threats;
  sim::WingOrder wing_order = sim::WingOrder::cover;
  std::vector<Marker> wing;

  std::uint32_t multiplier = 1;
  /// Runs down to 0, when the multiplier drops.
  float multiplier_time = 0;
  sim::Record record;
};

}  // namespace myriad::match
