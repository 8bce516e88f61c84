#include "game/content/read/mission_parts.hpp"

namespace myriad::content {
namespace {

constexpr std::size_t max_entries = 32;
constexpr std::uint32_t last_wave = 1000;
constexpr std::size_t max_upgrade_title_length = 30;
constexpr std::size_t longest_text = 100;
constexpr float entry_spread = 350;

WaveEntry read_entry(Fields& fields, const Content& content) {
  WaveEntry entry{.spawn = read_ships(fields, content),
                  .first = count_or(fields, "first", 1, last_wave, 1),
                  .every = count_or(fields, "every", 1, last_wave, 1),
                  .growth = number_or(fields, "growth", 0, 100, 0)};
  entry.spawn.side = 1;
  entry.spawn.spread = entry_spread;
  return entry;
}

void read_pickups(Fields& fields, Survival& survival) {
  survival.pickup_ticks = read_ticks(fields, "seconds", 1, 600);
  survival.pickup_reach = fields.number("reach", 20, 2000);
  float left = 1;
  for (std::size_t kind = 0; kind < pickup_names.size(); ++kind) {
    survival.pickup_chances[kind] = number_or(fields, pickup_names[kind], 0, 1, 0);
    const bool fitted = left > -1e-4F;
    left -= survival.pickup_chances[kind];
    if (fitted && left <= -1e-4F) fields.reject(pickup_names[kind], "takes the sum of the chances past 1");
  }
}

Upgrade read_upgrade(Fields& fields, const Content& content) {
  Upgrade upgrade{.title = read_line(fields, "title", max_upgrade_title_length),
                  .text = read_line(fields, "text", longest_text),
                  .lives = count_or(fields, "lives", 0, 9, 0),
                  .wingmen = count_or(fields, "wingmen", 0, max_squadron, 0),
                  .limit = count_or(fields, "limit", 1, 20, 1)};
  for (std::size_t perk = 0; perk < perk_names.size(); ++perk) {
    upgrade.perks[perk] = number_or(fields, perk_names[perk], 0.5F, 3, 1);
  }
  if (fields.has("weapon")) {
    upgrade.weapon = fields.reference("weapon", content.weapons);
    if (content.weapons[upgrade.weapon].role.empty()) fields.reject("weapon", "has no role, so no player can fit it");
  }
  return upgrade;
}

}  // namespace

void read_survival(Fields& fields, const Content& content, Mission& mission) {
  Survival& survival = mission.survival.emplace();
  survival.rest_ticks = read_ticks(fields, "rest_seconds", 0, 600);
  survival.choice_ticks = read_ticks(fields, "choice_seconds", 1, 600);
  survival.distance = fields.number("distance", 500, max_half_front);
  survival.menace = fields.number("menace", 0, 10);
  survival.waves_per_attacker = fields.count("waves_per_attacker", 1, last_wave);
  survival.wave_score = fields.count("wave_score", 0, 10'000);
  any_tables(fields, "waves", max_entries,
             [&](Fields& table) { survival.entries.push_back(read_entry(table, content)); });
  const auto always_comes = [](const WaveEntry& entry) { return entry.first == 1 && entry.every == 1; };
  if (std::ranges::none_of(survival.entries, always_comes))
    fields.reject("waves", "must have ships that come in every wave");
  if (fields.has("pickups")) fields.table("pickups", [&](Fields& table) { read_pickups(table, survival); });
  any_tables(fields, "upgrades", max_upgrades,
             [&](Fields& table) { survival.upgrades.push_back(read_upgrade(table, content)); });
}

}  // namespace myriad::content
