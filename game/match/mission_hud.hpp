// What a seat is told of its mission. All text lives as long as the snapshot's stage.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "engine/core/maths.hpp"
#include "game/content/campaign.hpp"
#include "game/content/survival.hpp"
#include "game/sim/figures.hpp"

namespace myriad::match {

/// One of the mission's objectives.
struct Goal {
  std::string_view text;
  /// Open, done or failed.
  sim::Status status = sim::Status::open;
  bool bonus = false;
  /// Seconds since its status changed.
  float age = 0;
  /// Worth showing when `total` is above 1.
  std::uint32_t count = 0;
  std::uint32_t total = 0;
  /// Until it is done, or fails.
  std::optional<float> seconds_left;
  /// Of the ships that it is to protect, from 0 to 1.
  std::optional<float> health;
};

/// A place to fly to.
struct Waypoint {
  glm::vec3 position{0};
  float radius = 0;
  float range = 0;
};

struct Radio {
  std::string_view speaker;
  std::string_view text;
  bool hostile = false;
  /// How long it has been on the air, and will be in all.
  float age = 0;
  float seconds = 0;
};

struct PickupView {
  content::PickupKind kind = content::PickupKind::repair;
  glm::vec3 position{0};
  glm::vec3 velocity{0};
  float range = 0;
  float seconds_left = 0;
};

struct WaveView {
  /// From 1. In a rest, the one to come.
  std::uint32_t number = 1;
  std::uint32_t enemies = 0;
  /// Set in a rest.
  std::optional<float> starts_in;
  /// Not empty while the choice is open. Command::upgrade picks one by its place here.
  std::vector<const content::Upgrade*> offer;
  /// Then the first is taken.
  float offer_seconds = 0;
};

struct MissionHud {
  /// All that have been given, oldest first. A plain fleet battle has none.
  std::vector<Goal> goals;
  /// Show it through content::fill_prompt.
  std::string_view prompt;
  std::optional<Radio> radio;
  std::optional<Waypoint> waypoint;
  /// Counting the present one. Unset where the player flies as long as the fleet has ships.
  std::optional<std::uint32_t> lives;
  /// Set once there is a checkpoint to restart from: the seconds since it was reached.
  std::optional<float> checkpoint_age;
  /// Set in survival.
  std::optional<WaveView> wave;
  /// Nearest first.
  std::vector<PickupView> pickups;
};

/// How a battle ended. The player's figures are in Hud::record.
struct Outcome {
  bool won = false;
  /// One sentence, such as "The convoy is lost."
  std::string_view reason;
  bool bonus = false;
  /// It takes no account of Timeline::rewound.
  content::Medal medal = content::Medal::none;
  /// In survival, how many were cleared.
  std::uint32_t waves = 0;
};

}  // namespace myriad::match
