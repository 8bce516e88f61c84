#include <algorithm>
#include <format>
#include <utility>

#include "game/content/read/mission_parts.hpp"
#include "game/content/read/rigging.hpp"

namespace myriad::content {
namespace {

constexpr std::size_t max_postings = 32;
constexpr std::size_t max_groups = 32;
constexpr std::uint32_t max_belt = 200'000;
constexpr std::size_t longest_title = 60;
constexpr std::size_t longest_briefing = 200;
/// The jobs of a fleet's own squadrons. The others need a script's orders.
constexpr auto fleet_jobs = mission_jobs.first<static_cast<std::size_t>(Job::hunt)>();

ShipTypeId ship_of(Fields& fields, const Content& content, const Fleet& fleet, bool capital) {
  const ShipTypeId id = fields.reference("ship", content.ships);
  const ShipType& type = content.ships[id];
  if (type.fleet != fleet.name) fields.refuse("ship", std::format("is not of the fleet '{}'", fleet.name));
  if (is_capital(type.ship_class) != capital) {
    fields.refuse("ship", capital ? "must be a capital ship" : "must be a small ship");
  }
  return id;
}

Posting read_posting(Fields& fields, const Content& content, const Fleet& fleet) {
  return {.type = ship_of(fields, content, fleet, true),
          .start = read_point(fields, "start"),
          .station = read_point(fields, "station"),
          .arrival_tick = fields.has("arrival_seconds") ? read_ticks(fields, "arrival_seconds", 0, 3600) : 0};
}

Group read_group(Fields& fields, const Content& content, const Fleet& fleet) {
  Group group{.type = ship_of(fields, content, fleet, false),
              .job = static_cast<Job>(fields.choice("job", fleet_jobs)),
              .share = fields.number("share", 0.01F, 1000),
              .nearest = fields.number("nearest", 0, max_half_front)};
  group.farthest = fields.number("farthest", group.nearest, max_half_front);
  return group;
}

void read_fleet(Fields& fields, const Content& content, bool deployed, Fleet& fleet) {
  fleet.name = fields.text("fleet");
  if (!std::ranges::contains(content.ships, fleet.name, &ShipType::fleet)) {
    fields.reject("fleet", std::format("is '{}', but no ship is of that fleet", fleet.name));
  }
  fleet.title = read_line(fields, "title", longest_title);
  if (!deployed) return;
  fleet.share = fields.number("share", 1, 1000);
  fleet.reserves = fields.number("reserves", 0, 100);
  fleet.armour = fields.number("armour", 0.01F, 100);
  any_tables(fields, "capitals", max_postings,
             [&](Fields& table) { fleet.capitals.push_back(read_posting(table, content, fleet)); });
  any_tables(fields, "squadrons", max_groups,
             [&](Fields& table) { fleet.groups.push_back(read_group(table, content, fleet)); });
  if (!fields.has("squadrons")) fields.reject("squadrons", "is missing");
}

void read_rocks(Fields& fields, const Content& content, RockField& rocks) {
  if (fields.has("models")) rocks.kinds = read_rock_kinds(fields, "models", content);
  rocks.count = fields.count("count", 0, 10'000);
  rocks.smallest = fields.number("smallest", 1, 1000);
  rocks.largest = fields.number("largest", rocks.smallest, 1000);
  rocks.belt = count_or(fields, "belt", 0, max_belt, 0);
}

void read_arena(Fields& fields, const Content& content, Mission& mission) {
  const std::vector<std::string_view> skies(content.skies.begin(), content.skies.end());
  const std::size_t sky = fields.choice("sky", skies);
  if (sky < skies.size()) mission.sky = skies[sky];
  mission.half_width = fields.number("half_width", 500, max_half_front);
  mission.half_height = fields.number("half_height", 100, max_half_front);
  mission.arena_margin = fields.number("arena_margin", mission.half_width, max_distance);
  mission.rocks.kinds = content.rules.rocks;
  if (fields.has("rocks")) fields.table("rocks", [&](Fields& table) { read_rocks(table, content, mission.rocks); });
}

void read_fleets(Fields& fields, const Content& content, Mission& mission) {
  const bool deployed = fields.has("ships");
  if (deployed) {
    mission.ships = fields.count("ships", min_ships, max_ships);
    mission.ships_per_front = fields.count("ships_per_front", 500, max_ships);
    mission.assault_tick = read_ticks(fields, "assault_seconds", 0, 3600);
    if (fields.is_valid("ships_per_front")) fields.blame("rocks", [&] { check_rock_count(mission, mission.ships); });
  }
  fields.table("player", [&](Fields& table) { read_fleet(table, content, deployed, mission.fleets[0]); });
  fields.table("enemy", [&](Fields& table) { read_fleet(table, content, deployed, mission.fleets[1]); });
}

void read_pilot(Fields& fields, const Content& content, Mission& mission) {
  if (fields.has("start")) mission.start = read_point(fields, "start");
  if (const float distance = glm::length(mission.start);
      fields.is_valid("arena_margin") && distance > mission.arena_margin) {
    fields.reject("start",
                  std::format("is outside the arena: {}it is {:.0f} m from the middle, and 'arena_margin' is {:.0f}",
                              fields.has("start") ? "" : "by default ", distance, mission.arena_margin));
  }
  if (fields.has("ship")) {
    mission.ship = fields.reference("ship", content.ships);
    if (is_capital(content.ships[*mission.ship].ship_class)) fields.reject("ship", "must be a small ship");
  }
  if (fields.has("wingmen")) mission.wingmen = fields.count("wingmen", 0, max_squadron);
  mission.danger = number_or(fields, "danger", 0, 10, 1);
  mission.lives = count_or(fields, "lives", 1, 99, 0);
}

}  // namespace

std::string read_line(Fields& fields, std::string_view key, std::size_t most_letters) {
  std::string line = fields.text(key);
  // In UTF-8, each letter has exactly one byte that does not begin with the bits 10.
  const auto letters = std::ranges::count_if(line, [](unsigned char byte) { return (byte & 0xc0U) != 0x80U; });
  if (line.empty() || std::cmp_greater(letters, most_letters) || line.find('\n') != std::string::npos) {
    fields.reject(key, std::format("must be one line of 1 to {} letters", most_letters));
  }
  return line;
}

void read_mission(Fields& fields, const Content& content, Mission& mission) {
  if (fields.keys().empty()) fields.refuse("title", "is missing, as is every other key: the file is empty");
  mission.title = read_line(fields, "title", longest_title);
  mission.briefing = read_line(fields, "briefing", longest_briefing);
  if (fields.has("story")) mission.story = fields.texts("story");
  read_arena(fields, content, mission);
  read_fleets(fields, content, mission);
  read_pilot(fields, content, mission);
  read_script(fields, content, mission);
  if (fields.has("survival")) fields.table("survival", [&](Fields& table) { read_survival(table, content, mission); });
  if (fields.has("campaign")) fields.table("campaign", [&](Fields& table) { read_campaign(table, content, mission); });
  if (mission.ships == 0 && mission.script.triggers.empty() && !mission.survival) {
    fields.reject("ships", "is missing, and there are no triggers or waves to bring any");
  }
}

}  // namespace myriad::content
