// Gives every ship, wreck and missile its body, and finds the pairs that touch.
#include "game/sim/systems/systems.hpp"

namespace myriad::sim {
namespace {

using collision::Body;
using collision::Layers;

/// In place, since copying a body that has just been written field by field stalls the processor.
void set_swept(Body& body, const collision::Shape& shape, const Pose& previous, const Pose& pose, Layers layers,
               Layers collides_with) {
  body.position = pose.position;
  body.orientation = pose.orientation;
  body.half_extents = shape.half_extents();
  body.motion = pose.position - previous.position;
  body.layers = layers;
  body.collides_with = collides_with;
  body.shape = &shape;
}

Layers layer_of(const Identity& identity) {
  if (identity.capital != not_capital) return layer::capital(identity.side);
  return identity.seat == no_seat ? layer::small(identity.side) : layer::seated(identity.side);
}

/// A missile pairs with nothing, since its fuse does its colliding. Only a torpedo can be shot at.
Body missile_body(const World& world, const Missile& missile) {
  const content::Weapon& weapon = weapon_of(world, missile.source.weapon);
  return {.position = missile.position,
          .half_extents = glm::vec3{weapon.radius},
          .motion = missile.velocity * tick_seconds,
          .layers = weapon.kind == content::WeaponKind::torpedo ? layer::torpedo(missile.source.side) : layer::missile,
          .collides_with = 0};
}

}  // namespace

void index_movers(const World& world, Movers& movers) {
  const Ships& ships = world.ships;
  const auto& types = content_of(world).ships;
  movers.first_wreck = ships.size();
  movers.first_missile = movers.first_wreck + static_cast<collision::BodyId>(world.wrecks.size());
  movers.bodies.resize(movers.first_missile + world.missiles.size());

  parallel_chunks(ships.size(), ships_per_chunk, [&](const Chunk& chunk) {
    for (auto ship = static_cast<Row>(chunk.begin); ship < chunk.end; ++ship) {
      const auto& identity = ships.get<Identity>(ship);
      set_swept(movers.bodies[ship], *types[identity.type].shape, ships.get<Previous>(ship).pose, ships.get<Pose>(ship),
                layer_of(identity), layer::all_craft | layer::solid);
    }
  });
  auto body = movers.bodies.begin() + movers.first_wreck;
  for (const Wreck& wreck : world.wrecks) {
    // The pieces of one ship start out touching, so wrecks leave each other alone.
    set_swept(*body++, *types[wreck.type].fragments[wreck.fragment].shape, wreck.previous, wreck.pose, layer::wreck,
              layer::all_craft | (layer::solid ^ layer::wreck));
  }
  for (const Missile& missile : world.missiles.column<Missile>()) *body++ = missile_body(world, missile);
  movers.pairs = movers.space.step(movers.bodies, &world.stage->scenery);
}

void collide(Context& context) { index_movers(context.world, context.movers); }

}  // namespace myriad::sim
