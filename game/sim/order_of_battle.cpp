#include "game/sim/order_of_battle.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "engine/core/error.hpp"
#include "engine/core/text.hpp"

namespace myriad::sim {
namespace {

using content::Content;
using content::Mission;
using content::Posting;
using content::ShipClass;

/// A fleet of a chosen size has a frigate only for each so many ships, so that a duel is a duel.
constexpr std::uint32_t ships_per_frigate = 25;
/// Further carriers stand in a wall behind the first.
constexpr glm::vec3 carrier_spacing{1100, 650, 900};
constexpr std::array<float, 5> carrier_lanes{0, 1, -1, 2, -2};
static_assert(carrier_lanes.size() * carrier_lanes.size() >= max_carriers);

[[noreturn]] void refuse(std::string_view what, const std::string& name, const std::vector<std::string>& choices) {
  throw Error("the {} cannot be '{}'; the choices are: {}", what, name, join_strings(choices, ", "));
}

/// The index of the item of that name, among those that suit.
template <class Item, class Suits>
std::uint16_t pick(const std::vector<Item>& items, const std::string& name, std::string_view what, const Suits& suits) {
  std::vector<std::string> names;
  for (std::size_t index = 0; index < items.size(); ++index) {
    if (!suits(items[index])) continue;
    if (items[index].name == name) return static_cast<std::uint16_t>(index);
    names.push_back(items[index].name);
  }
  refuse(what, name, names);
}

/// The fleets change places, and the odds stay where they were.
void change_sides(Mission& mission) {
  auto& [player, enemy] = mission.fleets;
  std::swap(player, enemy);
  std::swap(player.share, enemy.share);
  std::swap(player.reserves, enemy.reserves);
  std::swap(player.armour, enemy.armour);
  mission.ship.reset();
}

/// The player's fleet's part of `ships`, and the enemy's.
std::array<std::uint32_t, 2> divide(const Mission& mission, std::uint32_t ships) {
  const float share = mission.fleets[0].share / (mission.fleets[0].share + mission.fleets[1].share);
  const auto players = static_cast<std::uint32_t>(std::lround(static_cast<float>(ships) * share));
  return {players, ships - players};
}

std::array<std::uint32_t, 2> fleet_sizes(const Mission& mission, const Setup& setup) {
  const auto usual = divide(mission, setup.ships.value_or(mission.ships));
  return {setup.fleet_sizes[0].value_or(usual[0]), setup.fleet_sizes[1].value_or(usual[1])};
}

bool is_sized(const Setup& setup) { return setup.fleet_sizes[0] || setup.fleet_sizes[1]; }

/// The first fronts take what does not divide evenly.
std::uint32_t part_on(const Stage& stage, std::uint32_t front, std::uint32_t count) {
  const auto fronts = static_cast<std::uint32_t>(stage.fronts.size());
  return (count + fronts - 1 - front) / fronts;
}

void add_carriers(const Posting& first, std::uint32_t count, std::vector<Posting>& capitals) {
  for (std::size_t index = 0; index < count; ++index) {
    const glm::vec3 lane{carrier_lanes[index % carrier_lanes.size()], carrier_lanes[index / carrier_lanes.size()],
                         index > 0 ? 1 : 0};
    Posting& posting = capitals.emplace_back(first);
    posting.start += lane * carrier_spacing;
    posting.station += lane * carrier_spacing;
  }
}

Force force_on(const Stage& stage, std::uint32_t front, Side side, std::uint32_t ships) {
  const Setup& setup = stage.setup;
  std::uint32_t carriers = part_on(stage, front, setup.carriers[side].value_or(0));
  const std::uint32_t spare = ships - std::min(ships, carriers + 1);
  std::uint32_t frigates = is_sized(setup) ? std::min(ships / ships_per_frigate, spare) : max_ships;
  Force force;
  for (const Posting& posting : stage.mission->fleets[side].capitals) {
    const bool carrier = stage.content->ships[posting.type].ship_class == ShipClass::carrier;
    if (carrier && setup.carriers[side]) {
      add_carriers(posting, std::exchange(carriers, 0), force.capitals);
    } else if (carrier || frigates > 0) {
      force.capitals.push_back(posting);
      if (!carrier) --frigates;
    }
  }
  for (Posting& posting : force.capitals) {
    posting.start = on_front(stage, front, side, posting.start);
    posting.station = on_front(stage, front, side, posting.station);
  }
  force.small_ships = ships - std::min(ships, static_cast<std::uint32_t>(force.capitals.size()));
  if (front == 0 && ships > 0) force.small_ships = std::max(force.small_ships, 1U);
  return force;
}

}  // namespace

Mission as_fought(const Content& content, const Setup& setup) {
  Mission mission = content::find_mission(content, setup.mission);
  const bool scripted = !mission.script.triggers.empty() || mission.survival;
  if (scripted && (is_sized(setup) || setup.carriers[0] || setup.carriers[1] || !setup.side.empty())) {
    throw Error("the mission '{}' has its own sides, fleets and carriers", mission.name);
  }
  if (setup.ships && mission.ships == 0) throw Error("the mission '{}' has its own number of ships", mission.name);
  if (!setup.side.empty() && setup.side != mission.fleets[0].name) {
    if (setup.side != mission.fleets[1].name)
      refuse("side", setup.side, {mission.fleets[0].name, mission.fleets[1].name});
    change_sides(mission);
  }
  for (const Side side : both_sides) {
    const auto is_carrier = [&](const Posting& posting) {
      return content.ships[posting.type].ship_class == ShipClass::carrier;
    };
    if (setup.carriers[side] > max_carriers) throw Error("a fleet has at most {} carriers", max_carriers);
    if (setup.carriers[side] > 0U && std::ranges::none_of(mission.fleets[side].capitals, is_carrier)) {
      throw Error("the mission '{}' has no place for a carrier", mission.name);
    }
  }
  if (!setup.sky.empty()) {
    if (!std::ranges::contains(content.skies, setup.sky)) refuse("sky", setup.sky, content.skies);
    mission.sky = setup.sky;
  }
  if (!setup.clumps) mission.rocks.count = 0;
  return mission;
}

Loadout choose_loadout(const Content& content, const Mission& mission, const Setup& setup) {
  if (setup.ship_class && content::is_capital(*setup.ship_class)) throw Error("the player cannot fly a capital ship");
  const content::Fleet& fleet = mission.fleets[player_side];
  std::optional<content::ShipTypeId> ship = mission.ship;
  if (!setup.ship.empty()) {
    ship = pick(content.ships, setup.ship, "ship", [](const auto& type) { return !is_capital(type.ship_class); });
  } else if (setup.ship_class || !ship) {
    ship = find_ship_type(content, fleet.name, setup.ship_class.value_or(ShipClass::fighter));
  }
  if (!ship && fleet.groups.empty()) throw Error("the fleet '{}' has no ship of that class", fleet.name);
  Loadout loadout{.ship = ship ? *ship : fleet.groups.front().type};
  const content::ShipType& type = content.ships[loadout.ship];
  const auto fit = [&](const std::string& name, std::string_view what, content::WeaponId stock) {
    const auto fits = [&](const content::Weapon& weapon) {
      return !weapon.role.empty() && can_replace(weapon, content.weapons[stock]);
    };
    return name.empty() || name == content.weapons[stock].name ? stock : pick(content.weapons, name, what, fits);
  };
  loadout.gun = fit(setup.gun, "gun", type.gun);
  loadout.launcher = fit(setup.launcher, "launcher", type.launcher);
  return loadout;
}

std::uint32_t count_ships(const Mission& mission, const Setup& setup) {
  if (setup.ships && (*setup.ships < min_ships || *setup.ships > max_ships)) {
    throw Error("a battle has from {} to {} ships, not {}", min_ships, max_ships, *setup.ships);
  }
  for (const std::optional<std::uint32_t>& size : setup.fleet_sizes) {
    if (size && (*size < 1 || *size > max_fleet))
      throw Error("a fleet has from 1 to {} ships, not {}", max_fleet, *size);
  }
  const auto sizes = fleet_sizes(mission, setup);
  return sizes[0] + sizes[1];
}

std::array<Force, 2> forces_on(const Stage& stage, std::uint32_t front) {
  auto ships = divide(*stage.mission, part_on(stage, front, stage.ships));
  if (is_sized(stage.setup)) {
    const auto sizes = fleet_sizes(*stage.mission, stage.setup);
    ships = {part_on(stage, front, sizes[0]), part_on(stage, front, sizes[1])};
  }
  return {force_on(stage, front, player_side, ships[0]), force_on(stage, front, enemy_side, ships[1])};
}

}  // namespace myriad::sim
