// Sweeps each bolt through its tick against the bodies' own motions, so that none passes through a hull.
#include <array>

#include "game/sim/systems/blast.hpp"
#include "game/sim/systems/systems.hpp"

namespace myriad::sim {
namespace {

constexpr std::size_t bolts_per_batch = 256;

collision::Segment path_of(const World& world, const Bolt& bolt) {
  // Bolts pass through friendly small ships, and stop at anything solid.
  const collision::Layers layers = layer::prey_of(bolt.source.side) | layer::solid;
  // A turret has checked its line of fire, but its bolt may graze the hull as it leaves.
  const collision::BodyId shooter = world.ships.find(bolt.source.ship).value_or(collision::no_body);
  return {bolt.position,
          bolt.position + bolt.velocity * tick_seconds,
          weapon_of(world, bolt.source.weapon).radius,
          {layers, shooter}};
}

void move_bolt(const Context& context, Bolt& bolt, const collision::Hit& hit, Output& output) {
  const World& world = context.world;
  bolt.position += bolt.velocity * tick_seconds * hit.time;
  if (hit) bolt.expiry = world.tick;
  const bool flak = weapon_of(world, bolt.source.weapon).kind == content::WeaponKind::flak;
  if (flak && world.tick >= bolt.expiry) explode(context, EventKind::flak_burst, bolt.source, bolt.position, output);
  // A burst leaves capital ships unharmed, so a seat's flak also counts as a hit where it strikes.
  if (hit && (!flak || bolt.source.seat != no_seat)) {
    output.blows.push_back({.victim = hit.body,
                            .part = hit.part,
                            .source = bolt.source,
                            .damage = bolt.damage,
                            .position = bolt.position,
                            .normal = hit.normal});
  }
}

}  // namespace

void move_bolts(Context& context) {
  World& world = context.world;
  for_each_chunk(context, world.bolts.size(), bolts_per_batch, [&](const Chunk& chunk, Output& output) {
    const std::span bolts = std::span(world.bolts).subspan(chunk.begin, chunk.end - chunk.begin);
    std::array<collision::Segment, bolts_per_batch> paths;
    std::array<collision::Hit, bolts_per_batch> hits;
    for (std::size_t index = 0; index < bolts.size(); ++index) paths[index] = path_of(world, bolts[index]);
    context.movers.space.sweep({paths.data(), bolts.size()}, {hits.data(), bolts.size()});
    for (std::size_t index = 0; index < bolts.size(); ++index) move_bolt(context, bolts[index], hits[index], output);
  });
  std::erase_if(world.bolts, [&](const Bolt& bolt) { return world.tick >= bolt.expiry; });
}

}  // namespace myriad::sim
