// What ships of every size are fitted with. Each adds its own markers and lamps.
#pragma once

#include "tools/shipyard/yard.hpp"

namespace myriad::shipyard {

/// A nozzle whose exit is at `exit`. It reaches 1.6 radii forward from there, and is returned for a hull to enclose.
Solid drive(Yard& yard, const glm::vec3& exit, float radius);

void gun(Yard& yard, const glm::vec3& muzzle, float length, float radius);

/// A missile on its rail.
void missile_rack(Yard& yard, const glm::vec3& nose, float length);

/// Framed glass, with the pilot's eye under its highest station.
Solid canopy(Yard& yard, const Profile& profile, const std::vector<Station>& stations);

/// A small lamp that lights its surroundings.
void beacon(Yard& yard, const glm::vec3& position, const glm::vec3& colour);

/// An aerial with a warning light at its tip.
void mast(Yard& yard, const glm::vec3& foot, const glm::vec3& reach);

/// A straight wing with a blunt trailing edge.
Solid aerofoil(const Yard& yard, const std::vector<Chord>& chords, const Paint& paint);
/// A curved wing that is sharp on both sides.
Solid blade(const Yard& yard, const std::vector<Chord>& chords, const Paint& paint);
/// A body that curves through its stations.
Solid shell(const Yard& yard, const Profile& profile, const std::vector<Station>& stations, const Paint& paint);

}  // namespace myriad::shipyard
