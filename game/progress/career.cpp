#include "game/progress/career.hpp"

#include <algorithm>
#include <ranges>

namespace myriad::progress {
namespace {

using content::Chapter;
using content::Mission;
using content::ShipType;
using content::Weapon;

/// `rewards` is the chapters' list of ships or of weapons.
const Mission* lock_on(const Career& career, std::vector<std::uint16_t> Chapter::* rewards, std::size_t id) {
  const Mission* lock = nullptr;
  for (const Mission* mission : campaign_of(career.content)) {
    if (!std::ranges::contains((*mission->chapter).*rewards, id)) continue;
    if (career.victory_in(*mission) != nullptr) return nullptr;
    if (lock == nullptr) lock = mission;
  }
  return lock;
}

template <class Item>
const Item* chosen_among(const std::vector<Offer<Item>>& offers, std::string_view name) {
  for (const auto& [item, locked_by] : offers) {
    if (item->name == name && locked_by == nullptr) return item;
  }
  return offers.empty() ? nullptr : offers.front().item;
}

template <class Value>
Value value_at(const std::map<std::string, Value>& values, const std::string& key) {
  const auto found = values.find(key);
  return found != values.end() ? found->second : Value{};
}

}  // namespace

const Victory* Career::victory_in(const Mission& mission) const {
  const auto found = progress.victories.find(mission.name);
  return found != progress.victories.end() ? &found->second : nullptr;
}

bool Career::is_open(const Mission& mission) const {
  if (!mission.chapter || mission.chapter->needs.empty() || victory_in(mission) != nullptr) return true;
  return std::ranges::any_of(mission.chapter->needs,
                             [&](const std::string& need) { return progress.victories.contains(need); });
}

std::vector<const Mission*> Career::missions_ahead() const {
  std::vector<const Mission*> missions = campaign_of(content);
  std::erase_if(missions,
                [&](const Mission* mission) { return !is_open(*mission) || victory_in(*mission) != nullptr; });
  return missions;
}

std::vector<Offer<ShipType>> Career::ships_for(const Mission& mission, std::string_view side) const {
  const bool swapped = side == mission.fleets[1].name;
  const std::string& ours = mission.fleets[swapped ? 1 : 0].name;
  const std::string& theirs = mission.fleets[swapped ? 0 : 1].name;
  const auto own = mission.ship && !swapped ? mission.ship : find_ship_type(content, ours, content::ShipClass::fighter);

  std::vector<Offer<ShipType>> offers;
  if (own) offers.push_back({&content.ships[*own]});
  for (const auto& [id, ship] : std::views::enumerate(content.ships)) {
    const auto rewards_it = [&](const Mission& other) {
      return other.chapter && std::ranges::contains(other.chapter->ships, id);
    };
    const bool enemys = ship.fleet == theirs && ours != theirs && std::ranges::none_of(content.missions, rewards_it);
    if (is_capital(ship.ship_class) || own == id || enemys) continue;
    offers.push_back({&ship, is_skirmish(mission) ? nullptr : lock_on(*this, &Chapter::ships, id)});
  }
  std::ranges::stable_partition(offers, [](const Offer<ShipType>& offer) { return offer.locked_by == nullptr; });
  return offers;
}

std::vector<Offer<Weapon>> Career::weapons_for(const ShipType& ship, Mount mount) const {
  const content::WeaponId own = mount == Mount::gun ? ship.gun : ship.launcher;
  if (own == content::no_weapon) return {};
  std::vector<Offer<Weapon>> offers{{&content.weapons[own]}};
  for (const auto& [id, weapon] : std::views::enumerate(content.weapons)) {
    if (id == own || weapon.role.empty() || !can_replace(weapon, content.weapons[own])) continue;
    offers.push_back({&weapon, lock_on(*this, &Chapter::weapons, id)});
  }
  std::ranges::stable_partition(offers, [](const Offer<Weapon>& offer) { return offer.locked_by == nullptr; });
  return offers;
}

const ShipType& Career::chosen_ship(const Mission& mission, std::string_view side) const {
  const ShipType* ship = chosen_among(ships_for(mission, side), value_at(progress.choices.ships, mission.name));
  return ship != nullptr ? *ship : content.ships.front();
}

const Weapon* Career::chosen_weapon(const ShipType& ship, Mount mount) const {
  Fit fit = value_at(progress.choices.fits, ship.name);
  return chosen_among(weapons_for(ship, mount), weapon_on(fit, mount));
}

sim::Setup Career::setup_for(const Mission& mission, std::uint64_t seed, const std::string& side) const {
  const ShipType& ship = chosen_ship(mission, side);
  const auto refit = [&](Mount mount) {
    const Weapon* weapon = chosen_weapon(ship, mount);
    return weapon == nullptr || weapon == weapons_for(ship, mount).front().item ? std::string() : weapon->name;
  };
  return {.mission = mission.name,
          .seed = seed,
          .difficulty = progress.choices.difficulty,
          .ship = ship.name,
          .gun = refit(Mount::gun),
          .launcher = refit(Mount::launcher),
          .side = side};
}

std::vector<std::string> Career::skies() const {
  std::vector<std::string> names = content.skies;
  // These stand behind screens.
  std::erase(names, "hangar");
  std::erase(names, "chart");
  return names;
}

const Mission& Career::skirmish_mission() const {
  const auto found = std::ranges::find(content.missions, progress.choices.skirmish.mission, &Mission::name);
  return found != content.missions.end() && is_skirmish(*found) ? *found : find_mission(content, sim::Setup().mission);
}

sim::Setup Career::skirmish_setup() const {
  const Skirmish& skirmish = progress.choices.skirmish;
  const Mission& mission = skirmish_mission();
  const bool scripted = !mission.script.triggers.empty();
  const std::string& side = mission.fleets[skirmish.side == mission.fleets[1].name ? 1 : 0].name;
  sim::Setup setup = setup_for(mission, skirmish.seed, scripted ? "" : side);
  setup.sky = std::ranges::contains(skies(), skirmish.sky) ? skirmish.sky : mission.sky;
  setup.clumps = skirmish.clumps;
  setup.rocks = skirmish.rocks;
  if (scripted) return setup;
  setup.fleet_sizes = {skirmish.ships[0], skirmish.ships[1]};
  setup.carriers = skirmish.carriers;
  return setup;
}

}  // namespace myriad::progress
