// What capital ships carry. Those that can be destroyed are parts of their own.
#pragma once

#include "tools/shipyard/yard.hpp"

namespace myriad::shipyard {

/// How far a turret's pivot stands above the hull, at a turret's scale of 1.
inline constexpr float turret_pivot_height = 7;

/// On the hull above or below (x, z).
void turret_mount(Yard& yard, float x, float z, const glm::vec3& side);

/// The place to aim at on the current part or section: just under its surface, as seen from `side`.
void aim_point(Yard& yard, const glm::vec3& through, const glm::vec3& side);

void beam_cannon(Yard& yard, const glm::vec3& muzzle, float length, float radius);

/// A floodlight that stands off the hull at `point`, towards `side`.
void floodlight(Yard& yard, const glm::vec3& point, const glm::vec3& side);

/// A row of lights on the hull, seen from `side` along a line, which shows the ship's shape when it is in shadow.
void running_lights(Yard& yard, const glm::vec3& from, const glm::vec3& to, int count, const glm::vec3& side);

/// A caged globe on a plinth, whose foot is at `foot`.
void shield_generator(Yard& yard, const glm::vec3& foot);

/// A ribbed, glowing drum along the keel.
void reactor(Yard& yard, const glm::vec3& centre);

/// Begins a hangar part, which the caller may add to and must end. The shell's profile runs round from the top right,
/// like `chamfered`, and its stations are relative to the tunnel's centre.
void begin_hangar(Yard& yard, const glm::vec3& centre, const Profile& profile, const std::vector<Station>& shell,
                  const std::vector<Inlay>& inlays);

}  // namespace myriad::shipyard
