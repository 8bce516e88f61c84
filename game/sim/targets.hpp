// Where targets are, and how to hit them. The AI, the guns and the HUD all work from these.
#pragma once

#include <optional>

#include "game/sim/world.hpp"

namespace myriad::sim {

struct Track {
  glm::vec3 position{0};
  glm::vec3 velocity{0};
  /// From its turning.
  glm::vec3 acceleration{0};
  float radius = 0;
  Side side = player_side;
  /// A capital ship, or a part of one.
  bool capital = false;
};

inline glm::vec3 acceleration_of(const World& world, Row ship) {
  const auto& motion = world.ships.get<Motion>(ship);
  return glm::cross(world.ships.get<Pose>(ship).orientation * motion.spin, motion.velocity);
}

inline Track track_of(const World& world, Row ship) {
  return {.position = world.ships.get<Pose>(ship).position,
          .velocity = world.ships.get<Motion>(ship).velocity,
          .acceleration = acceleration_of(world, ship),
          .radius = type_of(world, ship).radius,
          .side = world.ships.get<Identity>(ship).side,
          .capital = !is_small(world, ship)};
}

/// Nothing if the target is destroyed or gone.
std::optional<Track> locate(const World& world, const Target& target);

/// From a part of a capital ship into open space, or else up.
glm::vec3 approach_to(const World& world, const Target& target);

/// Where to point a gun whose bolts leave at `speed` on top of its own velocity.
glm::vec3 lead_point(const Track& track, const glm::vec3& position, const glm::vec3& velocity, float speed);

struct GunSolution {
  glm::vec3 lead{0};
  float range = 0;
  bool in_range = false;
  /// The aim is near enough for the assist, and the guns can swivel that far.
  bool on_target = false;
};

GunSolution solve_guns(const World& world, Row ship, const Track& track);

/// How far along the aim the guns meet.
float convergence_of(const World& world, Row ship, const std::optional<Track>& track);

/// The way that one of a salvo leaves. The first goes where it was aimed.
glm::vec3 fanned(const World& world, const Source& source, const glm::vec3& direction, std::uint32_t index);

/// Whether holding the lock on this target makes progress.
bool can_lock(const World& world, Row ship, const Track& track);

/// What the power setting makes of one of the three systems: 1 when balanced.
inline float power_to(Power system, Power setting, const content::FlightRules& rules) {
  if (setting == Power::balanced) return 1;
  return setting == system ? rules.favoured_power : rules.starved_power;
}

}  // namespace myriad::sim
