#include "game/sim/roster.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>

namespace myriad::sim {

Row add_ship(World& world, content::ShipTypeId type, Side side, const Pose& pose) {
  const glm::vec3 forward = forward_of(pose.orientation);
  world.ships.add({.type = type, .side = side, .born = world.tick}, pose, {pose},
                  {.velocity = forward * content_of(world).ships[type].handling.cruise_speed},
                  {.aim = forward, .up = up_of(pose.orientation)}, {}, {}, {});
  const Row ship = world.ships.size() - 1;
  mend(world, ship);
  if (!is_capital(type_of(world, ship).ship_class)) arm(world, ship, {});
  ++world.fleets[side].ships;
  return ship;
}

Capital& post_capital(World& world, const content::Posting& posting, Side side, std::uint32_t front, float armour) {
  Capital& capital = world.capitals.emplace_back(Capital{.type = posting.type,
                                                         .side = side,
                                                         .phase_end = posting.arrival_tick,
                                                         .front = front,
                                                         .start = posting.start,
                                                         .station = posting.station,
                                                         .armour = armour});
  const content::ShipType& type = type_of(world, capital);
  for (std::size_t part = 0; part < type.parts.size(); ++part)
    capital.parts[part].health = type.parts[part].health * armour;
  Strength& fleet = world.fleets[side];
  ++fleet.at_start;
  if (type.ship_class == content::ShipClass::carrier) {
    ++fleet.carriers;
    ++fleet.carriers_at_start;
  }
  return capital;
}

void mend(World& world, Row ship) {
  const content::ShipType& type = type_of(world, ship);
  auto& vitals = world.ships.get<Vitals>(ship);
  vitals.shield = type.shield;
  vitals.hull = type.hull;
}

Ammunition compute_ammunition_capacity(const World& world, Row ship) {
  const content::ShipType& type = type_of(world, ship);
  const float racks = perk_of(world, world.ships.get<Identity>(ship).seat, content::Perk::missiles);
  const auto rounds = [](float count) { return static_cast<std::uint8_t>(std::ceil(std::min(count, 255.0F))); };
  return {rounds(static_cast<float>(type.missiles) * launcher_of(world, ship).rounds * racks),
          rounds(static_cast<float>(type.flares) * racks)};
}

void rearm(World& world, Row ship) {
  const Ammunition capacity = compute_ammunition_capacity(world, ship);
  auto& arms = world.ships.get<Arms>(ship);
  arms.missiles = capacity.missiles;
  arms.flares = capacity.flares;
}

void arm(World& world, Row ship, const Loadout& loadout) {
  const auto fitted = [&](content::WeaponId wanted, content::WeaponId stock) {
    return wanted != content::no_weapon && can_replace(weapon_of(world, wanted), weapon_of(world, stock)) ? wanted
                                                                                                          : stock;
  };
  auto& arms = world.ships.get<Arms>(ship);
  arms.gun = fitted(loadout.gun, type_of(world, ship).gun);
  arms.launcher = fitted(loadout.launcher, type_of(world, ship).launcher);
  rearm(world, ship);
}

void join_squadron(World& world, Row ship, SquadronId squadron) {
  Squadron& joined = world.squadrons[squadron];
  assert(joined.count < joined.members.size());
  joined.members[joined.count++] = world.ships.id(ship);
  world.ships.get<Identity>(ship).squadron = squadron;
}

void leave_squadron(World& world, Row ship) {
  Squadron& left = world.squadrons[world.ships.get<Identity>(ship).squadron];
  const auto members = std::span(left.members).first(left.count);
  left.count -= static_cast<std::uint8_t>(std::ranges::remove(members, world.ships.id(ship)).size());
}

std::optional<Row> leader_of(const World& world, const Squadron& squadron) {
  if (squadron.seat != no_seat && world.seats[squadron.seat].ship) {
    return world.ships.find(world.seats[squadron.seat].ship);
  }
  return squadron.count > 0 ? world.ships.find(squadron.members[0]) : std::nullopt;
}

glm::vec3 formation_offset(std::size_t place) {
  constexpr glm::vec3 step{42, -5, 26};
  const std::size_t rank = (place + 1) / 2;
  return step * static_cast<float>(rank) * glm::vec3{place % 2 == 0 ? -1 : 1, 1, 1};
}

}  // namespace myriad::sim
