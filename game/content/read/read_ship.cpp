#include <algorithm>
#include <utility>

#include "game/content/model_shelf.hpp"
#include "game/content/read/fitting.hpp"
#include "game/content/read/readers.hpp"
#include "game/content/read/rigging.hpp"

namespace myriad::content {
namespace {

constexpr float max_speed = 1000;
constexpr std::uint32_t max_rounds = 200;

WeaponId weapon_of(Fields& fields, std::string_view key, const Content& content, WeaponKind kind, WeaponKind or_kind) {
  const WeaponId id = fields.reference(key, content.weapons);
  const WeaponKind found = content.weapons[id].kind;
  if (found != kind && found != or_kind) fields.reject(key, "names the wrong kind of weapon for this mount");
  return id;
}

Handling read_handling(Fields& fields, bool capital) {
  Handling handling;
  handling.slow_speed = capital ? 0 : fields.number("slow_speed", 10, max_speed);
  handling.cruise_speed = fields.number("cruise_speed", handling.slow_speed, max_speed);
  handling.full_speed = capital ? handling.cruise_speed : fields.number("full_speed", handling.cruise_speed, max_speed);
  handling.boost_speed = capital ? handling.full_speed : fields.number("boost_speed", handling.full_speed, max_speed);
  handling.boost_seconds = capital ? 1 : fields.number("boost_seconds", 0.1F, 600);
  handling.boost_recharge_seconds = capital ? 1 : fields.number("boost_recharge_seconds", 0.1F, 600);
  handling.turn_rate = fields.radians("turn_degrees", 0.1F, 360);
  handling.roll_rate = fields.radians("roll_degrees", 0.1F, 720);
  handling.grip = fields.number("grip", 0.05F, 30);
  return handling;
}

void read_small_arms(Fields& fields, const Content& content, ShipType& ship) {
  ship.gun = weapon_of(fields, "gun", content, WeaponKind::gun, WeaponKind::gun);
  ship.launcher = weapon_of(fields, "launcher", content, WeaponKind::missile, WeaponKind::torpedo);
  ship.missiles = static_cast<std::uint8_t>(fields.count("missiles", 0, max_rounds));
  ship.flares = static_cast<std::uint8_t>(fields.count("flares", 0, max_rounds));
}

void read_capital_arms(Fields& fields, const Content& content, ShipType& ship) {
  if (fields.has("beam")) ship.beam = weapon_of(fields, "beam", content, WeaponKind::beam, WeaponKind::beam);
  if (ship.turrets.empty() && !fields.has("turrets")) return;
  const WeaponId main = weapon_of(fields, "turrets", content, WeaponKind::gun, WeaponKind::flak);
  const WeaponId second =
      fields.has("odd_turrets") ? weapon_of(fields, "odd_turrets", content, WeaponKind::gun, WeaponKind::flak) : main;
  for (std::size_t index = 0; index < ship.turrets.size(); ++index) {
    ship.turrets[index].weapon = index % 2 == 0 ? main : second;
  }
}

void read_part_health(Fields& fields, ShipType& ship) {
  for (const PartKind kind : {PartKind::shield, PartKind::hangar, PartKind::reactor, PartKind::turret}) {
    const std::string_view key = part_kind_names[std::to_underlying(kind)];
    if (!fields.has(key) && !std::ranges::contains(ship.parts, kind, &Part::kind)) continue;
    const float health = fields.number(key, 1, max_health);
    for (Part& part : ship.parts) {
      if (part.kind == kind) part.health = health;
    }
  }
}

glm::vec3 read_axis(Fields& fields, std::string_view key) {
  constexpr std::array<std::string_view, 6> names{"+x", "-x", "+y", "-y", "+z", "-z"};
  const auto index = static_cast<int>(fields.choice(key, names));
  return glm::mat3(index % 2 == 0 ? 1 : -1)[index / 2];
}

Fitting read_fitting(Fields& fields, ShipClass ship_class) {
  Fitting fitting;
  if (fields.has("size")) fitting.size = fields.number("size", sizes_of(ship_class).least, sizes_of(ship_class).most);
  if (fields.has("facing")) fitting.facing = read_axis(fields, "facing");
  // A ship that lies along Y is one whose exporter left Z up.
  if (fitting.facing && fitting.facing->y != 0) fitting.up = {0, 0, 1};
  if (fields.has("up")) fitting.up = read_axis(fields, "up");
  if (fitting.facing && glm::dot(*fitting.facing, fitting.up) != 0) {
    fields.reject("up", "must be at right angles to 'facing'");
    fitting.facing.reset();
  }
  return fitting;
}

void read_body(Fields& fields, const Content& content, ShipType& ship) {
  const Fitting fitting = read_fitting(fields, ship.ship_class);
  ship.model = fields.file("model");
  const model::Model* body = read_model(fields, "model", ship.model, content);
  const model::Model* turret = nullptr;
  if (is_capital(ship.ship_class) && fields.has("turret_model")) {
    ship.turret_model = fields.file("turret_model");
    turret = read_model(fields, "turret_model", ship.turret_model, content);
  }
  if (body == nullptr) return;
  ship.placement = content.models->get_placement(*body, ship.ship_class, fitting);
  if (!fields.blame("model", [&] { rig_ship(ship, placed(*body, *ship.placement), turret); })) return;
  const bool has_reactor = std::ranges::contains(ship.parts, PartKind::reactor, &Part::kind);
  if (has_reactor != (ship.ship_class == ShipClass::carrier)) {
    fields.reject("model", "must have a node 'part.reactor' if the ship is a carrier, and only then");
  }
}

}  // namespace

void read_ship(Fields& fields, const Content& content, ShipType& ship) {
  ship.title = fields.text("title");
  ship.role = fields.text("role");
  ship.fleet = fields.text("fleet");
  // Any name makes a new fleet, so its title, typed here by mistake, would too.
  if (ship.fleet.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") != std::string::npos) {
    fields.reject("fleet", "must be a name in small letters, digits and _, such as concord");
  }
  ship.ship_class = static_cast<ShipClass>(fields.kind("class", ship_class_names));
  const bool capital = is_capital(ship.ship_class);
  ship.score = fields.count("score", 0, 100'000);
  ship.mass = fields.number("mass", 0.1F, 1e9F);
  // A carrier dies only with its reactor, so its hull merely shows how much of its vital parts is left.
  const bool carrier = ship.ship_class == ShipClass::carrier;
  ship.hull = carrier ? 1 : fields.number("hull", 1, max_health);
  ship.shield = carrier ? 0 : fields.number("shield", 0, max_health);
  ship.shield_recharge = carrier ? 0 : fields.number("shield_recharge", 0, max_health);
  fields.table("handling", [&](Fields& table) { ship.handling = read_handling(table, capital); });
  read_body(fields, content, ship);
  fields.table("arms", [&](Fields& table) { (capital ? read_capital_arms : read_small_arms)(table, content, ship); });
  const bool can_lose_parts = std::ranges::count(ship.parts, PartKind::section, &Part::kind) < std::ssize(ship.parts);
  if (can_lose_parts || (capital && fields.has("part_health"))) {
    fields.table("part_health", [&](Fields& table) { read_part_health(table, ship); });
  }
}

}  // namespace myriad::content
