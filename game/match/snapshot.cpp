#include "engine/core/parallel.hpp"
#include "game/match/publish.hpp"
#include "game/sim/parts.hpp"
#include "game/sim/roster.hpp"

namespace myriad::match {
namespace {

using content::to_seconds;
using sim::Row;
using sim::World;

constexpr std::size_t views_per_chunk = 2048;

float drive_output(const content::ShipType& type, const sim::Controls& controls, const sim::Motion& motion) {
  if (controls.drift) return 0;
  if (motion.boosting) return 1;
  // A capital ship's drives burn even at its station.
  return content::is_capital(type.ship_class) ? 0.7F + 0.25F * controls.throttle : 0.6F + 0.4F * controls.throttle;
}

ShipView view_of_ship(const World& world, Row ship) {
  const auto& identity = world.ships.get<sim::Identity>(ship);
  const auto& motion = world.ships.get<sim::Motion>(ship);
  const auto& vitals = world.ships.get<sim::Vitals>(ship);
  const content::ShipType& type = type_of(world, ship);
  return {.pose = world.ships.get<Pose>(ship),
          .previous = world.ships.get<sim::Previous>(ship).pose,
          .velocity = motion.velocity,
          .id = world.ships.id(ship),
          .shield = shield_share(world, ship),
          .hull = hull_share(world, ship),
          .throttle = drive_output(type, world.ships.get<sim::Controls>(ship), motion),
          .age = to_seconds(world.tick - identity.born),
          .type = identity.type,
          .side = identity.side,
          .seat = identity.seat,
          .boosting = motion.boosting,
          .gone = vitals.hull <= 0 && is_small(world, ship)};
}

void read_capitals(const World& world, Snapshot& snapshot) {
  snapshot.capitals.clear();
  for (const sim::Capital& capital : world.capitals) {
    if (capital.phase != sim::Phase::alive && capital.phase != sim::Phase::dying) continue;
    CapitalView view{.row = row_of(world, capital),
                     .destroyed = capital.destroyed,
                     .invulnerable = invulnerable_parts(world, capital),
                     .shielded = standing(world, capital, content::PartKind::shield) != 0,
                     .dying = dying_share(world, capital)};
    for (std::size_t part = 0; part < type_of(world, capital).parts.size(); ++part) {
      view.parts[part] = {health_share(world, capital, static_cast<sim::PartId>(part)), capital.parts[part].aim};
    }
    snapshot.ships[view.row].capital = static_cast<std::uint16_t>(snapshot.capitals.size());
    snapshot.capitals.push_back(view);
  }
}

void read_squadrons(const World& world, std::vector<SquadronView>& views) {
  views.clear();
  for (sim::SquadronId id = 0; id < world.squadrons.size(); ++id) {
    const sim::Squadron& squadron = world.squadrons[id];
    if (squadron.count == 0) continue;
    const sim::Target order = squadron.seat == sim::no_seat ? squadron.order : world.seats[squadron.seat].wing_target;
    views.push_back(
        {id, *leader_of(world, squadron), squadron.count, squadron.job, squadron.side, order, squadron.goal});
  }
}

template <class View, class Make>
void fill(std::vector<View>& views, std::size_t count, const Make& make) {
  views.resize(count);
  parallel_chunks(count, views_per_chunk, [&](const Chunk& chunk) {
    for (auto row = static_cast<Row>(chunk.begin); row < chunk.end; ++row) views[row] = make(row);
  });
}

void read_ordnance(const World& world, Snapshot& snapshot) {
  const auto progress = [&](sim::Tick born, sim::Tick life) {
    return static_cast<float>(world.tick - born) / static_cast<float>(life);
  };
  fill(snapshot.bolts, world.bolts.size(), [&](Row row) -> BoltView {
    const sim::Bolt& bolt = world.bolts[row];
    return {bolt.position,    bolt.velocity,    bolt.source.weapon,
            bolt.source.side, bolt.source.seat, to_seconds(world.tick - bolt.born)};
  });
  fill(snapshot.missiles, world.missiles.size(), [&](Row row) -> MissileView {
    const auto& missile = world.missiles.get<sim::Missile>(row);
    return {missile.position,      missile.velocity,    world.missiles.id(row),
            missile.source.weapon, missile.source.side, missile.hull <= 0};
  });
  fill(snapshot.flares, world.flares.size(), [&](Row row) -> FlareView {
    const sim::Flare& flare = world.flares[row];
    return {flare.position, flare.velocity, progress(flare.born, rules_of(world).weapons.flare_ticks)};
  });
  fill(snapshot.beams, world.beams.size(), [&](Row row) -> BeamView {
    const sim::Beam& beam = world.beams[row];
    return {beam.from, beam.to, beam.source.weapon, beam.source.side,
            progress(beam.born, weapon_of(world, beam.source.weapon).life_ticks)};
  });
}

}  // namespace

void read_world(const World& world, Snapshot& snapshot) {
  snapshot.stage = world.stage;
  snapshot.content = world.stage->content.get();
  snapshot.mission = world.stage->mission.get();
  snapshot.tick = world.tick;
  snapshot.fleets = world.fleets;
  snapshot.tally = world.tally;
  snapshot.winner = world.winner;
  snapshot.end_tick = world.end_tick;
  snapshot.outcome = outcome_of(world);

  fill(snapshot.ships, world.ships.size(), [&](Row ship) { return view_of_ship(world, ship); });
  snapshot.ship_rows = world.ships.directory();
  read_capitals(world, snapshot);
  read_squadrons(world, snapshot.squadrons);
  fill(snapshot.wrecks, world.wrecks.size(), [&](Row row) -> WreckView {
    const sim::Wreck& wreck = world.wrecks[row];
    const content::Fragment& fragment = content_of(world).ships[wreck.type].fragments[wreck.fragment];
    const auto origin = [&](const Pose& pose) { return Pose{to_world(pose, -fragment.centre), pose.orientation}; };
    return {origin(wreck.pose), origin(wreck.previous), wreck.type, fragment.section,
            to_seconds(world.tick - wreck.born)};
  });
  read_ordnance(world, snapshot);
  snapshot.huds.resize(world.seats.size());
  for (std::size_t seat = 0; seat < world.seats.size(); ++seat)
    read_hud(world, static_cast<sim::SeatId>(seat), snapshot.huds[seat]);
}

}  // namespace myriad::match
