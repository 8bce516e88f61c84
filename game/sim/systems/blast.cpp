#include "game/sim/systems/blast.hpp"

#include "game/sim/geometry.hpp"

namespace myriad::sim {
namespace {

/// Of the full damage, at the edge of a blast.
constexpr float edge_damage = 0.4F;

}  // namespace

void explode(const Context& context, EventKind kind, const Source& source, const glm::vec3& position, Output& output) {
  const content::Weapon& weapon = weapon_of(context.world, source.weapon);
  const collision::Space& space = context.movers.space;
  output.events.push_back(event_from(context.world, kind, source, position, weapon.blast_radius));
  space.in_sphere(position, weapon.blast_radius, {layer::prey_of(source.side)}, output.found);
  for (const collision::BodyId victim : output.found) {
    const glm::vec3 centre = space.body(victim).position;
    const float reach = std::min(glm::distance(centre, position) / weapon.blast_radius, 1.0F);
    output.blows.push_back({.victim = victim,
                            .source = source,
                            .damage = weapon.damage * glm::mix(1.0F, edge_damage, squared(reach)),
                            .position = centre,
                            .normal = direction_or(position - centre, world_up)});
  }
}

}  // namespace myriad::sim
