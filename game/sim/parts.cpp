#include "game/sim/parts.hpp"

#include "game/sim/cheapest.hpp"

namespace myriad::sim {

using content::PartKind;
using content::PartSet;

PartSet standing(const World& world, const Capital& capital, PartKind kind) {
  const auto& parts = type_of(world, capital).parts;
  PartSet found = 0;
  for (std::size_t part = 0; part < parts.size(); ++part) {
    if (parts[part].kind == kind) found |= 1U << part;
  }
  return found & ~capital.destroyed;
}

PartSet invulnerable_parts(const World& world, const Capital& capital) {
  const PartSet hangars = standing(world, capital, PartKind::hangar);
  const PartSet reactor = standing(world, capital, PartKind::reactor);
  if (standing(world, capital, PartKind::shield) == 0) return hangars != 0 ? reactor : 0;
  return hangars | reactor | standing(world, capital, PartKind::turret);
}

PartSet weak_points(const World& world, const Capital& carrier) {
  for (const PartKind kind : {PartKind::shield, PartKind::hangar, PartKind::reactor}) {
    if (const PartSet parts = standing(world, carrier, kind)) return parts;
  }
  return 0;
}

float vital_share(const World& world, const Capital& carrier) {
  const auto& parts = type_of(world, carrier).parts;
  float left = 0;
  float whole = 0;
  for (std::size_t part = 0; part < parts.size(); ++part) {
    if (parts[part].kind == PartKind::turret) continue;
    left += carrier.parts[part].health;
    whole += parts[part].health * carrier.armour;
  }
  return left / whole;
}

float health_share(const World& world, const Capital& capital, PartId part) {
  const float whole = type_of(world, capital).parts[part].health * capital.armour;
  return whole > 0 ? capital.parts[part].health / whole : 1;
}

Tick dying_ticks(const World& world, const Capital& capital) {
  const content::CapitalRules& rules = rules_of(world).capitals;
  return is_carrier(world, capital) ? rules.carrier_dying_ticks : rules.frigate_dying_ticks;
}

float dying_share(const World& world, const Capital& capital) {
  if (capital.phase != Phase::dying) return 0;
  return 1 - static_cast<float>(capital.phase_end - world.tick - 1) / static_cast<float>(dying_ticks(world, capital));
}

const Capital* nearest_capital(const World& world, const glm::vec3& point,
                               std::function_ref<bool(const Capital&)> suits) {
  Cheapest<const Capital*> nearest;
  for (const Capital& capital : world.capitals) {
    if (capital.phase != Phase::alive || !suits(capital)) continue;
    nearest.consider(&capital, length_squared(pose_of(world, capital).position - point));
  }
  return nearest.best.value_or(nullptr);
}

const Capital* nearest_carrier(const World& world, Side side, const glm::vec3& point) {
  return nearest_capital(world, point,
                         [&](const Capital& capital) { return capital.side == side && is_carrier(world, capital); });
}

std::optional<Dock> nearest_dock(const World& world, Side side, const glm::vec3& point) {
  std::optional<Dock> nearest;
  for (const Capital& capital : world.capitals) {
    if (capital.side != side || capital.phase != Phase::alive) continue;
    for (const content::Hangar& hangar : type_of(world, capital).hangars) {
      if (content::contains(capital.destroyed, hangar.part)) continue;
      const Pose& pose = pose_of(world, capital);
      const glm::vec3 middle = to_world(pose, hangar.middle.position);
      const glm::vec3 axis = pose.orientation * forward_of(hangar.middle.orientation);
      const glm::vec3 inward = glm::dot(middle - point, axis) >= 0 ? axis : -axis;
      const Dock dock{middle - inward * hangar.half_length, inward, 2 * hangar.half_length};
      if (!nearest || length_squared(dock.mouth - point) < length_squared(nearest->mouth - point)) nearest = dock;
    }
  }
  return nearest;
}

}  // namespace myriad::sim
