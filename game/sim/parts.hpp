// The order in which a capital ship comes apart.
#pragma once

#include <functional>
#include <optional>

#include "game/sim/world.hpp"

namespace myriad::sim {

/// Those of this kind that are not destroyed.
content::PartSet standing(const World& world, const Capital& capital, content::PartKind kind);

/// Shield generators protect turrets and hangars, and hangars protect the reactor.
content::PartSet invulnerable_parts(const World& world, const Capital& capital);

/// The parts to destroy next to kill a carrier: its generators, then its hangars, then its reactor.
content::PartSet weak_points(const World& world, const Capital& carrier);

/// What is left of a carrier's generators, hangars and reactor, from 0 to 1.
float vital_share(const World& world, const Capital& carrier);

float health_share(const World& world, const Capital& capital, PartId part);

/// From its mortal blow until it breaks up.
Tick dying_ticks(const World& world, const Capital& capital);
/// 0 while it lives, and 1 when it breaks up.
float dying_share(const World& world, const Capital& capital);

inline bool is_carrier(const World& world, const Capital& capital) {
  return type_of(world, capital).ship_class == content::ShipClass::carrier;
}

/// Of a capital ship that is in the battle.
inline Row row_of(const World& world, const Capital& capital) { return *world.ships.find(capital.ship); }
inline const Pose& pose_of(const World& world, const Capital& capital) {
  return world.ships.get<Pose>(row_of(world, capital));
}

/// Of the living ones. Null if there is none.
const Capital* nearest_capital(const World& world, const glm::vec3& point,
                               std::function_ref<bool(const Capital&)> suits);
const Capital* nearest_carrier(const World& world, Side side, const glm::vec3& point);

/// The nearer mouth of the nearest hangar that stands.
std::optional<Dock> nearest_dock(const World& world, Side side, const glm::vec3& point);

}  // namespace myriad::sim
