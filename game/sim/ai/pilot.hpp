// One AI pilot's turn. It reads the whole World, and writes only its own ship's mind, controls and target.
#pragma once

#include "engine/core/random.hpp"
#include "game/sim/context.hpp"
#include "game/sim/targets.hpp"

namespace myriad::sim {

/// A pilot steers once in this many ticks, and looks round at every fourth of those turns.
inline constexpr Tick steering_ticks = 4;
inline constexpr Tick survey_ticks = 16;

struct Pilot {
  const World& world;
  const Movers& movers;
  const content::PilotRules& rules;
  Row ship;
  const content::ShipType& type;
  const Squadron& squadron;
  glm::vec3 position;
  glm::vec3 velocity;
  glm::vec3 forward;
  Mind& mind;
  Arms& arms;
  Controls& controls;
  Random random;
};

/// The manoeuvre lasts `ticks`, give or take a third.
inline void begin(Pilot& pilot, Manoeuvre manoeuvre, Tick ticks) {
  pilot.mind.manoeuvre = manoeuvre;
  pilot.mind.until = pilot.world.tick + ticks - ticks / 3 + pilot.random.below(2 * ticks / 3 + 1);
}

// formation.cpp
/// Among its squadron's members.
std::size_t place_of(const Pilot& pilot);
/// With the throttle and the boost, as nearly as the ship can.
void hold_speed(Pilot& pilot, float speed);
void cruise(Pilot& pilot);

// dogfight.cpp
void begin_pursuit(Pilot& pilot, const Target& target);
void pursue(Pilot& pilot, const Track& track);
/// Breaks away from hits and missiles.
void react(Pilot& pilot);
/// Drops the target, and flies off along `heading`.
void extend(Pilot& pilot, const glm::vec3& heading);
/// Fires in bursts while the guns bear, and launches a missile if it has made up its mind to.
void use_weapons(Pilot& pilot, const GunSolution& solution);

// strike.cpp
void begin_approach(Pilot& pilot, const Target& target);
void approach(Pilot& pilot, const Track& track);
void make_run(Pilot& pilot, const Track& track);

// avoidance.cpp
/// Asks the spatial hash what is near.
void survey(Pilot& pilot);
/// Where something will be, from the pilot's ship, when they pass.
glm::vec3 miss_of(const Pilot& pilot, const Track& track);
/// The side to turn to, so as to widen a miss.
glm::vec3 way_past(const Pilot& pilot, const glm::vec3& miss);
/// Swerves if it would pass within `margin` of another ship. Returns whether it does.
bool dodge(Pilot& pilot, Row other, float margin);
/// Bends the aim that the manoeuvre has chosen.
void avoid(Pilot& pilot);

}  // namespace myriad::sim
