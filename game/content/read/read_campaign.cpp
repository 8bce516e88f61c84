#include <format>
#include <set>

#include "game/content/read/mission_parts.hpp"

namespace myriad::content {
namespace {

constexpr std::size_t longest_system = 30;

/// Through the missions that have been read, so the last of a ring to be read finds it.
bool leads_back(const Content& content, const std::string& from, const std::string& to, std::set<std::string>& seen) {
  if (from == to) return true;
  if (!seen.insert(from).second) return false;
  const std::optional<Chapter>& chapter = find_mission(content, from).chapter;
  return chapter && std::ranges::any_of(chapter->needs,
                                        [&](const std::string& need) { return leads_back(content, need, to, seen); });
}

void read_needs(Fields& fields, const Content& content, Mission& mission) {
  std::set<std::string> seen;
  for (const std::string& name : fields.texts("needs")) {
    if (!look_up(fields, "needs", name, content.missions, "a mission")) continue;
    if (leads_back(content, name, mission.name, seen)) {
      fields.reject("needs", std::format("names '{}', which cannot be flown before this mission", name));
    } else {
      mission.chapter->needs.push_back(name);
    }
  }
}

template <class Item, class Suits>
std::vector<std::uint16_t> read_unlocks(Fields& fields, std::string_view key, const std::vector<Item>& items,
                                        std::string_view what, const Suits& suits) {
  std::vector<std::uint16_t> ids;
  if (!fields.has(key)) return ids;
  for (const std::string& name : fields.texts(key)) {
    const std::optional<std::uint16_t> id = look_up(fields, key, name, items, what);
    if (!id) continue;
    if (!suits(items[*id])) fields.reject(key, std::format("names '{}', which the player cannot have", name));
    ids.push_back(*id);
  }
  return ids;
}

MedalRule read_medal(Fields& fields, const Mission& mission) {
  MedalRule rule{.bonus = is_set(fields, "bonus")};
  if (rule.bonus && mission.bonus.empty()) fields.reject("bonus", "is asked for, but no objective is a bonus");
  if (fields.has("score")) rule.least_score = fields.count("score", 1, 100'000'000);
  if (fields.has("deaths")) rule.most_deaths = fields.count("deaths", 0, 100);
  if (fields.has("seconds")) rule.most_ticks = read_ticks(fields, "seconds", 1, 3600);
  return rule;
}

}  // namespace

void read_campaign(Fields& fields, const Content& content, Mission& mission) {
  Chapter& chapter = mission.chapter.emplace();
  chapter.place = fields.vec2("place", 0, 1);
  chapter.system = read_line(fields, "system", longest_system);
  if (fields.has("needs")) read_needs(fields, content, mission);
  chapter.ships = read_unlocks(fields, "unlocks_ships", content.ships, "a ship",
                               [](const ShipType& type) { return !is_capital(type.ship_class); });
  chapter.weapons = read_unlocks(fields, "unlocks_weapons", content.weapons, "a weapon",
                                 [](const Weapon& weapon) { return !weapon.role.empty(); });

  mission.silver = {.bonus = !mission.bonus.empty()};
  mission.gold = {.most_deaths = 0};
  if (fields.has("silver")) fields.table("silver", [&](Fields& table) { mission.silver = read_medal(table, mission); });
  if (fields.has("gold")) fields.table("gold", [&](Fields& table) { mission.gold = read_medal(table, mission); });
}

}  // namespace myriad::content
