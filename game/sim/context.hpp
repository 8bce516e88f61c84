#pragma once

#include <span>

#include "engine/core/parallel.hpp"
#include "game/sim/step.hpp"

namespace myriad::sim {

/// What a system works with during one tick.
struct Context {
  World& world;
  std::span<const Command> commands;
  /// Good only from the collision system on.
  Movers& movers;
  Output& output;
  std::vector<Output>& chunks;
};

inline constexpr std::size_t ships_per_chunk = 1024;

/// Calls `work(chunk, output)` for each chunk, in parallel. The outputs are merged in the order of the chunks.
template <class Work>
void for_each_chunk(Context& context, std::size_t count, std::size_t chunk_size, const Work& work) {
  const std::size_t chunks = chunk_count(count, chunk_size);
  if (context.chunks.size() < chunks) context.chunks.resize(chunks);
  parallel_chunks(count, chunk_size, [&](const Chunk& chunk) {
    Output& output = context.chunks[chunk.index];
    output.clear();
    work(chunk, output);
  });
  for (std::size_t chunk = 0; chunk < chunks; ++chunk) context.output.append(context.chunks[chunk]);
}

/// The same, with `work(index, output)` for each index.
template <class Work>
void for_each_parallel(Context& context, std::size_t count, std::size_t chunk_size, const Work& work) {
  for_each_chunk(context, count, chunk_size, [&](const Chunk& chunk, Output& output) {
    for (std::size_t index = chunk.begin; index < chunk.end; ++index) work(static_cast<Row>(index), output);
  });
}

/// Whether it is `index`'s turn, which comes once in `period` ticks.
constexpr bool has_turn(Tick tick, std::size_t index, Tick period) { return (tick + index) % period == 0; }

/// The ship or the torpedo that a mover's body belongs to.
inline Target target_of(const Context& context, collision::BodyId body) {
  if (body < context.movers.first_wreck) return {.ship = context.world.ships.id(body)};
  return {.torpedo = context.world.missiles.id(body - context.movers.first_missile)};
}

/// An event with this ship as its subject, where the ship is.
inline Event event_about(const World& world, EventKind kind, Row ship) {
  const auto& identity = world.ships.get<Identity>(ship);
  const auto& pose = world.ships.get<Pose>(ship);
  return {.kind = kind,
          .side = identity.side,
          .tick = world.tick,
          .position = pose.position,
          .direction = forward_of(pose.orientation),
          .velocity = world.ships.get<Motion>(ship).velocity,
          .size = type_of(world, ship).radius,
          .ship = world.ships.id(ship),
          .type = identity.type};
}

/// An event with no ship for a subject.
inline Event event_from(const World& world, EventKind kind, const Source& source, const glm::vec3& position,
                        float size) {
  return {.kind = kind,
          .side = source.side,
          .by_seat = source.seat,
          .tick = world.tick,
          .position = position,
          .size = size,
          .weapon = source.weapon};
}

inline Source source_of(const World& world, Row ship, content::WeaponId weapon) {
  const auto& identity = world.ships.get<Identity>(ship);
  return {world.ships.id(ship), weapon, identity.side, identity.seat};
}

/// The ship fires the source's weapon from `muzzle`.
inline Event firing_event(const World& world, EventKind kind, Row ship, const Source& source, const glm::vec3& muzzle,
                          const glm::vec3& direction) {
  Event event = event_about(world, kind, ship);
  event.by_seat = source.seat;
  event.position = muzzle;
  event.direction = direction;
  event.weapon = source.weapon;
  return event;
}

}  // namespace myriad::sim
